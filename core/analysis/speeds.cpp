#include "analysis/rules.h"

namespace clmemlab {
namespace {

// The wall clock includes the launch and whatever else the host did, so it may well be longer than
// the device's time; but not three times as long in every try, and never shorter.
bool isBadTimer(const Sample &ratio)
{
    return ratio.value && (ratio.high < 1.0 / 3 || ratio.value > 1.5 || ratio.value < 0);
}

// The least alignment from which every larger one is shared too.
std::optional<double> zeroCopyAlignment(const std::vector<Sample> &alignments)
{
    std::uint64_t largestCopied = 0;
    for (const Sample &sample : alignments)
        if (sample.value == 0)
            largestCopied = std::max(largestCopied, sample.at.value_or(0));
    std::optional<double> least;
    for (const Sample &sample : alignments)
        if (const auto at = static_cast<double>(sample.at.value_or(0));
            sample.value == 1 && sample.at > largestCopied)
            least = std::min(least.value_or(at), at);
    return least;
}

} // namespace

void findSpeedSurprises(const Trial &trial, std::vector<Finding> &findings)
{
    for (const Sample &ratio : samplesOf(trial, catalogue::Bandwidth::timerRatio))
        if (isBadTimer(ratio))
            findings.push_back({.id = FindingId::BadTimer,
                                .subject = ratio.subject,
                                .value = ratio.value,
                                .unit = Unit::Ratio,
                                .measurement = ratio});

    for (const Sample &slowdown : samplesOf(trial, catalogue::Paging::slowdown))
        findings.push_back({.id = FindingId::Spill,
                            .subject = slowdown.subject,
                            .value = slowdown.size.value_or(0_B).real(),
                            .measurement = slowdown,
                            .low = slowdown.at});

    for (const Sample &slowdown : trial.samples)
        if (slowdown.metric == catalogue::Calls::unaligned.name && slowdown.at)
            findings.push_back({.id = FindingId::SlowUnaligned,
                                .subject = slowdown.subject,
                                .value = *slowdown.at,
                                .measurement = slowdown,
                                .use = fromName<Use>(slowdown.series)});

    const auto alignments = samplesOf(trial, catalogue::Transfer::zeroCopy);
    if (const auto copied = std::ranges::find(alignments, 0.0, &Sample::value);
        copied != alignments.end())
        findings.push_back({.id = FindingId::CopiedHostPtr,
                            .subject = copied->subject,
                            .value = zeroCopyAlignment(alignments),
                            .measurement = *copied});
}

} // namespace clmemlab
