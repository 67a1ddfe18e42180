#include "workbench/tally.h"

#include <bit>
#include <cmath>

namespace clmemlab {

Figures figuresOf(const Tally &tally, Scalar scalar)
{
    const bool inDoubles = tally.realSize == sizeof(double);
    const auto share = [&](Bits sum) {
        return (inDoubles ? std::bit_cast<double>(sum)
                          : std::bit_cast<float>(static_cast<std::uint32_t>(sum)))
               / tally.finite;
    };
    Figures figures{tally.finite,  tally.nans, tally.infinities,   tally.leastKey,
                    tally.mostKey, {},         tally.nonZero == 0, tally.unlikePattern == 0};
    if (tally.finite > 0 && (inDoubles || scalar != Scalar::Double))
        figures.mean = share(tally.smallSum) + std::ldexp(share(tally.largeSum), 64);
    return figures;
}

} // namespace clmemlab
