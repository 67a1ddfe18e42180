#include "calls/shapes.h"

#include <cmath>

namespace clmemlab {

Range tailOf(Range range)
{
    const Bytes size = std::min(range.size, 64_KiB);
    return {range.end() - size, size};
}

Range alignedWithin(Range range, Bytes step)
{
    const Bytes begin = roundUp(range.offset, step);
    return {begin, roundDown(range.end(), step) - begin};
}

Rect rectWithin(Range range)
{
    constexpr std::uint64_t slices = 3;
    const Bytes slice = range.size / (slices + 1);
    // With 256 MiB that makes more rows than 16 bits can count.
    const Bytes pitch{std::max<std::uint64_t>(wholeBytes(std::sqrt(slice.real()) / 9).count, 9)
                      | 1U};
    const std::uint64_t rows = slice / pitch - 2;
    Rect rect{.width = pitch - 4_B,
              .rows = rows,
              .slices = slices,
              .here = {0_B, pitch, pitch * (rows + 2)},
              .there = {0_B, pitch - 2_B, (pitch - 2_B) * (rows + 1)}};
    if (range.offset > 0_B) {
        rect.here.offset = rect.here.slicePitch + rect.here.rowPitch + 3_B;
        rect.there.offset = rect.there.slicePitch + rect.there.rowPitch + 1_B;
    }
    return rect;
}

Rect firstSliceToNext(Rect rect)
{
    rect.slices = 1;
    rect.there = rect.here;
    rect.there.offset += rect.here.slicePitch;
    return rect;
}

bool covers(const Rect &rect, Bytes offset)
{
    const Range extent = rect.extent(rect.here);
    if (offset < extent.offset || offset >= extent.end())
        return false;
    if (rect.here.rowPitch == 0_B)
        return true;
    const Bytes inSlice = (offset - extent.offset) % rect.here.slicePitch;
    return inSlice / rect.here.rowPitch < rect.rows && inSlice % rect.here.rowPitch < rect.width;
}

} // namespace clmemlab
