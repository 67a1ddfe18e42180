#pragma once

#include "model/bytes.h"

#include <array>

namespace clmemlab {

// Where the rows of a rectangle lie in one memory.
struct Placement
{
    Bytes offset{};
    Bytes rowPitch{};
    Bytes slicePitch{};
    bool operator==(const Placement &) const = default;

    // As OpenCL takes the offset: in bytes, rows and slices.
    [[nodiscard]] std::array<std::size_t, 3> origin() const
    {
        return {(offset % rowPitch).count, offset % slicePitch / rowPitch, offset / slicePitch};
    }
};

// The bytes that a call moves. A plain range is one row.
struct Rect
{
    Bytes width{};
    std::uint64_t rows = 1; // in each slice
    std::uint64_t slices = 1;
    Placement here{};  // in the region
    Placement there{}; // in host memory, or in another region
    bool operator==(const Rect &) const = default;

    static Rect of(Range range) { return {.width = range.size, .here = {range.offset}}; }

    [[nodiscard]] Bytes size() const { return width * rows * slices; }
    // `row` counts through all slices.
    [[nodiscard]] Bytes startOf(std::uint64_t row, const Placement &in) const
    {
        return in.offset + in.slicePitch * (row / rows) + in.rowPitch * (row % rows);
    }
    // From its first byte to its last.
    [[nodiscard]] Range extent(const Placement &in) const
    {
        return {in.offset, startOf(rows * slices - 1, in) + width - in.offset};
    }
    [[nodiscard]] Rect reversed() const { return {width, rows, slices, there, here}; }
};

} // namespace clmemlab
