#pragma once

#include "model/inspection.h"

namespace clmemlab {

// What kernels/figures.cl leaves for each tile.
struct TileFigures
{
    Bits leastKey = 0;
    Bits mostKey = 0;
    Bits smallSum = 0; // floats or doubles, as `realSize` says
    Bits largeSum = 0;
    std::uint32_t finite = 0;
    std::uint32_t nans = 0;
    std::uint32_t infinities = 0;
    std::uint32_t realSize = 0;
    std::uint32_t nonZero = 0;
    std::uint32_t unlikePattern = 0;
};

Figures figuresOf(const TileFigures &tile, Scalar scalar);

} // namespace clmemlab
