#include "lab/region.h"

namespace clmemlab {

void Region::read(Bytes offset, std::span<std::uint8_t> into, Form form) const
{
    const Range range{offset, {into.size()}};
    link().note(link().withHost(
        {Action::Read, number(), 0, range, 0, 0_B, static_cast<std::uint64_t>(form)}, into.data()));
    doRead(range, into.data(), form);
}

void Region::write(Bytes offset, std::span<const std::uint8_t> from, Form form)
{
    const Range range{offset, {from.size()}};
    link().note(link().withHost(
        {Action::Write, number(), 0, range, 0, 0_B, static_cast<std::uint64_t>(form)},
        from.data()));
    std::optional<ReadOnlyPages> protection;
    if (form == Form::FromReadOnly)
        protection.emplace(from);
    doWrite(range, from.data(), form);
}

void Region::fill(Range range, Repeating pattern)
{
    link().note({Action::FillRepeating, number(), 0, range, pattern.first, pattern.size});
    doFill(range, pattern);
}

void Region::copy(Range range, const Region &from, Bytes fromOffset)
{
    link().note({.action = Action::Copy,
                 .region = number(),
                 .other = from.number(),
                 .range = range,
                 .otherOffset = fromOffset});
    doCopy(range, from, fromOffset);
}

void Region::migrate(Migration migration)
{
    link().note({.action = Action::Migrate,
                 .region = number(),
                 .value = static_cast<std::uint64_t>(migration)});
    doMigrate(migration);
}

void Region::read(const Rect &rect, std::uint8_t *into) const
{
    link().note(
        link().withHost({.action = Action::ReadRect, .region = number(), .rect = rect}, into));
    doReadRect(rect, into);
}

void Region::write(const Rect &rect, const std::uint8_t *from)
{
    link().note(
        link().withHost({.action = Action::WriteRect, .region = number(), .rect = rect}, from));
    doWriteRect(rect, from);
}

void Region::copy(const Rect &rect, const Region &from)
{
    link().note(
        {.action = Action::CopyRect, .region = number(), .other = from.number(), .rect = rect});
    doCopyRect(rect, from);
}

std::uint8_t *Region::map(Range range, Access access)
{
    link().note({.action = Action::Map,
                 .region = number(),
                 .range = range,
                 .value = static_cast<std::uint64_t>(access)});
    std::uint8_t *mapped = doMap(range, access);
    link().setMapping(number(), {mapped, range.size.count});
    return mapped;
}

void Region::unmap(std::uint8_t *mapped, Range range)
{
    link().note({Action::Unmap, number()});
    link().setMapping(number(), {});
    doUnmap(mapped, range);
}

} // namespace clmemlab
