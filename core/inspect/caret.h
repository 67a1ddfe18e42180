#pragma once

#include "inspect/listing.h"

namespace clmemlab {

// A field of a row in a listing. Moving it never leaves the listing's extent or its pane.
struct Caret
{
    std::uint64_t row = 0;
    std::size_t field = 0;
    bool operator==(const Caret &) const = default;
};

Range rangeOf(const Listing &listing, Caret caret);

// On the field of this pane that holds an offset, or the nearest. Another pane if that has none.
Caret caretAt(const Listing &listing, Bytes offset, Pane pane);
// On the field nearest to a column.
Caret caretNear(const Listing &listing, std::uint64_t row, int column);

Caret nextField(const Listing &listing, Caret caret, bool forwards);
Caret rowsAway(const Listing &listing, Caret caret, std::int64_t rows);

} // namespace clmemlab
