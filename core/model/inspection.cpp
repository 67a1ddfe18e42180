#include "model/inspection.h"

#include <bit>
#include <cmath>

namespace clmemlab {

Figures merged(const Figures &a, const Figures &b)
{
    const std::uint64_t finite = a.finite + b.finite;
    std::optional<double> mean = a.finite > 0 ? a.mean : b.mean;
    if (a.mean && b.mean && finite > 0)
        mean = std::lerp(*a.mean, *b.mean,
                         static_cast<double>(b.finite) / static_cast<double>(finite));
    return {finite,
            a.nans + b.nans,
            a.infinities + b.infinities,
            std::min(a.leastKey, b.leastKey),
            std::max(a.mostKey, b.mostKey),
            mean,
            a.zero && b.zero,
            a.intact && b.intact};
}

Bytes cellFor(Bytes size, Scalar scalar, std::uint64_t count)
{
    return std::max(sizeOf(scalar), Bytes{std::bit_ceil((size.count + count - 1) / count)});
}

} // namespace clmemlab
