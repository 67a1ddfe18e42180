#include "analysis/calls.h"
#include "analysis/rules.h"
#include "model/budget.h"

#include <cmath>
#include <numeric>

namespace clmemlab {

namespace {

// Memory may be refused, but not a call on memory that works, nor a second context.
bool isFailingCall(const Trial &trial, const Attempt &attempt)
{
    const auto use = attempt.outcome.failedUse();
    if (!use)
        return attempt.step.name == steps::renew;
    if (diagnosisOf(trial, *use, attempt.subject.kind, Status::Refused))
        return true;
    // In a search it may be the first use of memory that was never there.
    const auto room = roomAt(trial.device, attempt);
    return limitOf(trial, attempt.subject) && attempt.step.size <= trial.device.maxAllocation
           && (!room || isAmple(*room, attempt.step.size));
}

std::optional<FindingId> idOf(const Trial &trial, const Attempt &attempt)
{
    switch (attempt.outcome.status) {
    case Status::Corrupted: return FindingId::Corruption;
    case Status::Crashed: return FindingId::Crash;
    case Status::Hung: return FindingId::Hang;
    case Status::Refused:
        return isFailingCall(trial, attempt) ? std::optional(FindingId::FailingCall) : std::nullopt;
    default: return std::nullopt;
    }
}

Finding findingFrom(const Trial &trial, FindingId id, const Attempt &attempt)
{
    const auto use = attempt.outcome.failedUse();
    const Sample *diagnosis =
        use ? diagnosisOf(trial, *use, attempt.subject.kind, attempt.outcome.status) : nullptr;
    const Attempt *cause = diagnosis ? causeOf(trial, *diagnosis) : nullptr;
    const Attempt &best = cause ? *cause : attempt;
    // A search moves only a little of the size that it tries.
    const Bytes size =
        use && !cause ? best.outcome.call.value_or(Call{}).range.size : best.step.size;
    const Bytes value =
        id == FindingId::Corruption ? best.outcome.mismatch.value_or(Mismatch{}).offset : size;
    return {.id = id,
            .subject = best.subject,
            .value = value.real(),
            .evidence = best,
            .measurement = diagnosis ? std::optional(*diagnosis) : std::nullopt,
            .use = use};
}

} // namespace

// Wrong data, crashes, hangs and refused calls. The smallest case makes the best bug report, unless
// another shows the cause.
void findFailures(const Trial &trial, std::vector<Finding> &findings)
{
    std::vector<Finding> found;
    for (const Attempt &attempt : trial.attempts)
        if (const auto id = idOf(trial, attempt))
            found.push_back(findingFrom(trial, *id, attempt));
    std::ranges::stable_sort(found, {}, [](const Finding &finding) {
        return finding.evidence ? std::pair(finding.evidence->outcome.reason != Reason::Overwritten,
                                            finding.evidence->step.size)
                                : std::pair(true, 0_B);
    });
    findings.insert(findings.end(), found.begin(), found.end());
}

void findIntermittent(const Trial &trial, std::vector<Finding> &findings)
{
    for (const Sample &share : trial.samples)
        if (share.metric == catalogue::Single::failing.name)
            findings.push_back({.id = FindingId::Intermittent,
                                .subject = share.subject,
                                .value = share.value,
                                .unit = Unit::Ratio,
                                .evidence = evidenceFor(trial, share),
                                .measurement = share,
                                .use = fromName<Use>(share.series)});
}

// Bytes turn up a multiple of the period away from where they were written.
void findWraps(const Trial &trial, std::vector<Finding> &findings)
{
    for (const MemoryKind kind : allOf<MemoryKind>()) {
        std::uint64_t period = 0;
        const Attempt *smallest = nullptr;
        for (const Attempt &attempt : trial.attempts) {
            const auto &mismatch = attempt.outcome.mismatch;
            if (attempt.subject.kind != kind || !mismatch || !mismatch->displaced
                || attempt.outcome.failedUse())
                continue;
            period = std::gcd(period, mismatch->displaced.value_or(0_B).count);
            if (!smallest || attempt.step.size < smallest->step.size)
                smallest = &attempt;
        }
        if (smallest)
            findings.push_back({FindingId::AddressWrap, smallest->subject,
                                static_cast<double>(period), Unit::Bytes, *smallest});
    }
}

void findLeaks(const Trial &trial, std::vector<Finding> &findings)
{
    for (const Sample &leaked : trial.samples) {
        if (leaked.metric != catalogue::Single::leaked.name)
            continue;
        Finding leak{.id = FindingId::Leak,
                     .subject = leaked.subject,
                     .value = leaked.value,
                     .evidence = evidenceFor(trial, leaked),
                     .measurement = leaked,
                     .use = fromName<Use>(leaked.series)};
        if (isSmallLeak(leak))
            leak.value = std::floor(
                leaked.value.value_or(0)
                / static_cast<double>(std::max<std::uint64_t>(leaked.at.value_or(1), 1)));
        findings.push_back(leak);
    }
}

} // namespace clmemlab
