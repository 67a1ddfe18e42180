#include "lab/region.h"

namespace clmemlab {

void Region::read(Bytes offset, std::span<std::uint8_t> into) const
{
    const Range range{offset, {into.size()}};
    link().note({Action::Read, number(), link().regionMappedAt(into.data()), range});
    doRead(range, into.data());
}

void Region::write(Bytes offset, std::span<const std::uint8_t> from)
{
    const Range range{offset, {from.size()}};
    link().note({Action::Write, number(), link().regionMappedAt(from.data()), range});
    doWrite(range, from.data());
}

void Region::fill(Range range, std::uint32_t word)
{
    link().note({.action = Action::FillWord, .region = number(), .range = range, .value = word});
    doFill(range, word);
}

void Region::copy(const Region &from, Range range)
{
    link().note({Action::Copy, number(), from.number(), range});
    doCopy(from, range);
}

std::uint8_t *Region::map(Range range, Access access)
{
    link().note({.action = Action::Map,
                 .region = number(),
                 .range = range,
                 .value = static_cast<std::uint64_t>(access)});
    std::uint8_t *mapped = doMap(range, access);
    link().setMapping(number(), mapped);
    return mapped;
}

void Region::unmap(std::uint8_t *mapped, Range range)
{
    link().note({Action::Unmap, number()});
    link().setMapping(number(), nullptr);
    doUnmap(mapped, range);
}

} // namespace clmemlab
