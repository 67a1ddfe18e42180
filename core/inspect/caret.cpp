#include "inspect/caret.h"

namespace clmemlab {
namespace {

// The field of a row for which `distance` is least, among those that are in the extent.
std::optional<Caret> nearest(const Listing &listing, std::uint64_t row, const auto &distance)
{
    std::optional<Caret> best;
    std::optional<decltype(distance(Field{}, Range{}))> least;
    for (std::size_t index = 0; index < listing.fields.size(); ++index) {
        const auto range = listing.rangeOf(row, listing.fields[index]);
        if (range && (!least || distance(listing.fields[index], *range) < least)) {
            least = distance(listing.fields[index], *range);
            best = {row, index};
        }
    }
    return best;
}

} // namespace

Range rangeOf(const Listing &listing, Caret caret)
{
    return listing.rangeOf(caret.row, listing.fields.at(caret.field))
        .value_or(listing.rangeOf(caret.row));
}

Caret caretAt(const Listing &listing, Bytes offset, Pane pane)
{
    offset = std::min(offset, listing.extent.end() - 1_B);
    const auto distance = [&](const Field &field, Range range) {
        return std::pair(field.pane != pane,
                         std::max(range.offset - offset, offset + 1_B - range.end()));
    };
    return nearest(listing, listing.rowOf(offset), distance).value_or(Caret{listing.rowOf(offset)});
}

Caret caretNear(const Listing &listing, std::uint64_t row, int column)
{
    row = std::min(row, listing.lastRow());
    const auto distance = [&](const Field &field, Range) {
        return std::max({field.column - column, column + 1 - field.column - field.width, 0});
    };
    return nearest(listing, row, distance).value_or(Caret{row});
}

Caret nextField(const Listing &listing, Caret caret, bool forwards)
{
    const std::size_t count = listing.fields.size();
    const Pane pane = listing.fields.at(caret.field).pane;
    Caret next = caret;
    // No further than into the neighbouring row.
    for (std::size_t step = 0; step < count; ++step) {
        if (!forwards && next == Caret{})
            break;
        next = forwards
                   ? Caret{next.row + (next.field + 1) / count, (next.field + 1) % count}
                   : Caret{next.row - (next.field == 0 ? 1 : 0), (next.field + count - 1) % count};
        if (listing.fields[next.field].pane == pane
            && listing.rangeOf(next.row, listing.fields[next.field]))
            return next;
    }
    return caret;
}

Caret rowsAway(const Listing &listing, Caret caret, std::int64_t rows)
{
    const auto row = static_cast<std::uint64_t>(
        std::clamp<std::int64_t>(static_cast<std::int64_t>(caret.row) + rows, 0,
                                 static_cast<std::int64_t>(listing.lastRow())));
    const Field &field = listing.fields.at(caret.field);
    return listing.rangeOf(row, field)
               ? Caret{row, caret.field}
               : caretAt(listing, rows < 0 ? 0_B : listing.extent.end(), field.pane);
}

} // namespace clmemlab
