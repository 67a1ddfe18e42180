#include "workbench/tilefigures.h"

#include <bit>
#include <cmath>

namespace clmemlab {

Figures figuresOf(const TileFigures &tile, Scalar scalar)
{
    const bool inDoubles = tile.realSize == sizeof(double);
    const auto share = [&](Bits sum) {
        return (inDoubles ? std::bit_cast<double>(sum)
                          : std::bit_cast<float>(static_cast<std::uint32_t>(sum)))
               / tile.finite;
    };
    Figures figures{tile.finite,  tile.nans, tile.infinities,   tile.leastKey,
                    tile.mostKey, {},        tile.nonZero == 0, tile.unlikePattern == 0};
    if (tile.finite > 0 && (inDoubles || scalar != Scalar::Double))
        figures.mean = share(tile.smallSum) + std::ldexp(share(tile.largeSum), 64);
    return figures;
}

} // namespace clmemlab
