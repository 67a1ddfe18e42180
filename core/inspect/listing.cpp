#include "inspect/listing.h"

#include "inspect/values.h"

namespace clmemlab {
namespace {

using Style = Entry::Style;

constexpr int paneGap = 2;
constexpr Bytes stringShown = 24_B;

void addField(Listing &listing, Pane pane, const Member &member, int width, int gap)
{
    const bool isNewPane = listing.fields.empty() || listing.fields.back().pane != pane;
    const int end = listing.fields.empty() ? 0 : listing.width();
    listing.fields.push_back({pane, member, end + (isNewPane ? paneGap : gap), width});
}

void addBytes(Listing &listing, Pane pane, int width)
{
    for (Bytes at; at < listing.rowSize; at += 1_B) {
        const int gap = at % 8_B == 0_B ? 2 : 1;
        const QString name = pane == Pane::Text ? QString() : QString::number(at.count, 16);
        addField(listing, pane, {name, {at, 1_B}}, width, pane == Pane::Text ? 0 : gap);
    }
}

void showPointer(Entry &entry, Bits address, const Resolver &resolve)
{
    entry.destination = resolve ? resolve(address) : std::nullopt;
    if (!entry.destination) {
        entry.text = address == 0 ? "NULL" : QString("0x%1 ?").arg(address, 0, 16);
        entry.style = address == 0 ? Style::Faint : Style::Wrong;
        return;
    }
    const auto [target, offset] = *entry.destination;
    entry.text = QString("→ %1+0x%2").arg(target->name(), QString::number(offset.count, 16));
    entry.style = Style::Link;
    if (entry.field->member.kind == Member::Kind::StringPointer)
        if (const auto bytes =
                knownBytes(target->peek({offset, std::min(stringShown, target->size() - offset)})))
            entry.text += ' ' + quotedText(*bytes);
}

void showValue(Entry &entry, const Data &bytes, bool bigEndian, const Resolver &resolve)
{
    const Member &member = entry.field->member;
    const Bits bits = bitsAt(bytes, {member.scalar, bigEndian});
    if (member.kind == Member::Kind::Characters) {
        entry.text = quotedText(bytes);
    } else if (member.kind != Member::Kind::Value) {
        showPointer(entry, bits, resolve);
    } else {
        entry.text = scalarText(member.scalar, bits);
        if (isUnusual(member.scalar, bits))
            entry.style = Style::Unusual;
    }
}

void show(Entry &entry, std::span<const Cell> cells, bool bigEndian, const Resolver &resolve)
{
    const Pane pane = entry.field->pane;
    const auto bytes = knownBytes(cells);
    if (!bytes) {
        entry.text = pane == Pane::Text ? " " : "··";
        return;
    }
    const std::uint8_t first = bytes->front();
    entry.changed = std::ranges::any_of(cells, &Cell::changed);
    entry.style = std::ranges::count(*bytes, 0) == std::ssize(*bytes) ? Style::Faint : Style::Plain;
    if (pane == Pane::Values)
        showValue(entry, *bytes, bigEndian, resolve);
    else if (pane != Pane::Text)
        entry.text = hexText(*bytes);
    else if (first >= ' ' && first <= '~')
        entry.text = QChar(first);
    else {
        entry.text = ".";
        entry.style = Style::Faint;
    }
}

} // namespace

Range Listing::rangeOf(std::uint64_t row) const
{
    const Bytes begin = rowSize * row - lead();
    return overlapOf(extent, {begin, rowSize * (row + 1) - lead() - begin});
}

std::optional<Range> Listing::rangeOf(std::uint64_t row, const Field &field) const
{
    const Bytes shifted = rowSize * row + field.member.place.offset;
    const Range range{shifted - lead(), field.member.place.size};
    return shifted >= lead() && overlapOf(range, extent) == range ? std::optional(range)
                                                                  : std::nullopt;
}

QString Listing::offsetText(Bytes offset) const
{
    const qsizetype digits = QString::number((extent.end() - 1_B).count, 16).size();
    return "0x"
           + QString::number(offset.count, 16).rightJustified(std::max<qsizetype>(digits, 4), '0');
}

Listing byteListing(const std::optional<ValueType> &type, Bytes rowSize, bool withExpected)
{
    Listing listing{std::max(rowSize, type ? type->size() : 1_B), type && type->element.bigEndian};
    if (type) {
        const Scalar scalar = type->element.scalar;
        for (Bytes at; at < listing.rowSize; at += sizeOf(scalar))
            if (at % type->size() < sizeOf(scalar) * type->width)
                addField(listing, Pane::Values,
                         {'+' + QString::number(at.count, 16), {at, sizeOf(scalar)}, scalar},
                         textWidth(scalar), type->width > 1 && at % type->size() == 0_B ? 2 : 1);
    }
    addBytes(listing, Pane::Hex, 2);
    if (withExpected)
        addBytes(listing, Pane::Expected, 2);
    addBytes(listing, Pane::Text, 1);
    return listing;
}

Listing recordListing(const Record &record)
{
    constexpr int pointerWidth = 20;
    Listing listing{record.size};
    for (const Member &member : record.members) {
        int width = textWidth(member.scalar);
        if (member.kind == Member::Kind::Characters)
            width = static_cast<int>(std::min(member.place.size, 64_B).count) + 2;
        else if (member.kind != Member::Kind::Value)
            width =
                pointerWidth
                + (member.kind == Member::Kind::StringPointer ? static_cast<int>(stringShown.count)
                                                              : 0);
        addField(listing, Pane::Values, member,
                 std::max(width, static_cast<int>(member.name.size())), 2);
    }
    return listing;
}

std::vector<Entry> entriesOf(const Listing &listing, Source &source, std::uint64_t row,
                             const Resolver &resolve, int left, int right)
{
    std::vector<Entry> entries;
    std::optional<Range> needed;
    for (const Field &field : listing.fields) {
        const auto range = listing.rangeOf(row, field);
        if (range && field.column + field.width > left && field.column < right) {
            entries.push_back({&field, *range});
            needed = hullOf(needed.value_or(*range), *range);
        }
    }
    if (!needed)
        return entries;

    const bool compared = std::ranges::count(listing.fields, Pane::Expected, &Field::pane) > 0;
    const Cells actual = source.peek(*needed);
    const Cells expected = compared ? source.expected(*needed) : Cells();
    for (Entry &entry : entries) {
        const Pane pane = entry.field->pane;
        const std::size_t at = (entry.range.offset - needed->offset).count;
        show(entry,
             std::span(pane == Pane::Expected ? expected : actual)
                 .subspan(at, entry.range.size.count),
             listing.bigEndian, resolve);
        if (compared && (pane == Pane::Hex || pane == Pane::Expected) && actual[at].known
            && expected[at].known && actual[at].value != expected[at].value)
            entry.style = Style::Wrong;
    }
    return entries;
}

int columnOf(const Entry &entry)
{
    const Field &field = *entry.field;
    const bool isNumber = field.member.kind == Member::Kind::Value;
    return field.column
           + (isNumber ? std::max(field.width - static_cast<int>(entry.text.size()), 0) : 0);
}

QString headingOf(const Listing &listing)
{
    QString line;
    for (const Field &field : listing.fields) {
        const bool isFirst = field.member.place.offset == 0_B;
        if (field.pane == Pane::Expected || field.pane == Pane::Text) {
            if (isFirst)
                line = line.leftJustified(field.column)
                       + (field.pane == Pane::Text ? Text::tr("text") : Text::tr("expected"))
                             .onScreen();
        } else {
            line = line.leftJustified(columnOf({.field = &field, .text = field.member.name}))
                   + field.member.name;
        }
    }
    return line;
}

} // namespace clmemlab
