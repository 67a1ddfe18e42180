#pragma once

#include "model/rect.h"

namespace clmemlab {

// The last 64 KiB of a range, or all of a smaller one.
Range tailOf(Range range);

// The part of a range that begins and ends on multiples of `step`. It may be empty.
Range alignedWithin(Range range, Bytes step);

// Three slices of many short rows that end with the range, with odd pitches that differ between
// the two sides. Unless the range starts at 0, no origin is 0.
Rect rectWithin(Range range);

// The first slice of a rectangle, with the next one in the same region as its other side.
Rect firstSliceToNext(Rect rect);

bool covers(const Rect &rect, Bytes offset);

} // namespace clmemlab
