#include "findings/ranking.h"

#include <limits>

namespace clmemlab {

namespace {

double leastOf(const Sample &sample)
{
    return sample.low.value_or(sample.value.value_or(0));
}
double mostOf(const Sample &sample)
{
    return isLowerBound(sample.status) ? std::numeric_limits<double>::infinity()
                                       : sample.high.value_or(sample.value.value_or(0));
}

} // namespace

Rank rankOf(const Sample &before, const Sample &after, double tolerance)
{
    const bool sizeMatters = before.unit != Unit::Bytes
                             && (before.series != "peak" || before.reason == Reason::MayBeCached
                                 || after.reason == Reason::MayBeCached);
    if (!before.value || !after.value || (sizeMatters && before.size != after.size))
        return Rank::Unranked;
    const bool lessIsBetter = before.unit == Unit::Nanoseconds;
    if (leastOf(after) > mostOf(before) && *after.value > *before.value * (1 + tolerance))
        return lessIsBetter ? Rank::Worse : Rank::Better;
    if (mostOf(after) < leastOf(before) && *after.value < *before.value * (1 - tolerance))
        return lessIsBetter ? Rank::Better : Rank::Worse;
    return isLowerBound(before.status) || isLowerBound(after.status) ? Rank::Unranked : Rank::Same;
}

} // namespace clmemlab
