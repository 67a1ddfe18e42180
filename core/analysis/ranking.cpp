#include "analysis/ranking.h"

#include "model/catalogue.h"

namespace clmemlab {

namespace {

double leastOf(const Sample &sample)
{
    return sample.low.value_or(sample.value.value_or(0));
}

double mostOf(const Sample &sample)
{
    return sample.high.value_or(sample.value.value_or(0));
}

// By the numbers alone, where more is better.
Rank rankOfNumbers(const Sample &before, const Sample &after, double tolerance)
{
    const double earlier = before.value.value_or(0);
    if (leastOf(after) > mostOf(before) && after.value > earlier * (1 + tolerance))
        return Rank::Better;
    if (mostOf(after) < leastOf(before) && after.value < earlier * (1 - tolerance))
        return Rank::Worse;
    return Rank::Same;
}

Rank rankOfLimits(const Sample &before, const Sample &after, double tolerance)
{
    const Rank rank = rankOfNumbers(before, after, tolerance);
    if (rank == Rank::Same)
        return isLowerBound(before.status) || isLowerBound(after.status) ? Rank::Unranked : rank;
    const Sample &lower = rank == Rank::Worse ? after : before;
    if (isLowerBound(lower.status))
        return Rank::Unranked;
    return isSetByOthers(lower) ? Rank::NotJudged : rank;
}

bool isLessBetter(const Sample &sample)
{
    const Metric *metric = metricOf(sample);
    return metric && metric->better == Better::Less;
}

// Other programs only ever slow a figure down, so the slower one is taken at its best.
bool isBeyondDisturbance(const Sample &smaller, const Sample &larger)
{
    if (isLessBetter(smaller))
        return leastOf(larger) > smaller.value.value_or(0) * disturbedFactor;
    return larger.value > mostOf(smaller) * disturbedFactor;
}

Rank rankOfSpeeds(const Sample &before, const Sample &after, double tolerance)
{
    const bool sizeMatters = before.series != catalogue::Bandwidth::peak
                             || before.reason == Reason::MayBeCached
                             || after.reason == Reason::MayBeCached;
    if (sizeMatters && before.size != after.size)
        return Rank::Unranked;
    const Rank rank = rankOfNumbers(before, after, tolerance);
    if (rank == Rank::Same)
        return rank;
    const bool rose = rank == Rank::Better;
    const bool steady =
        before.steadiness == Steadiness::Steady && after.steadiness == Steadiness::Steady;
    if (!steady && !isBeyondDisturbance(rose ? before : after, rose ? after : before))
        return Rank::NotJudged;
    return rose == isLessBetter(before) ? Rank::Worse : Rank::Better;
}

} // namespace

Rank rankOf(const Sample &before, const Sample &after, double tolerance)
{
    if (!before.value || !after.value)
        return Rank::Unranked;
    return before.unit == Unit::Bytes ? rankOfLimits(before, after, tolerance)
                                      : rankOfSpeeds(before, after, tolerance);
}

} // namespace clmemlab
