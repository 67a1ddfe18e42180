#include "analysis/rules.h"

namespace clmemlab {

namespace {

// clmemlab writes and reads buffers for its own ends too, from the opening of the device on.
bool isOwnUseOf(const Finding &cause, const Finding &effect)
{
    if (cause.subject.kind != MemoryKind::Buffer || effect.use || !effect.evidence
        || !countsAs(cause, effect.id))
        return false;
    const Attempt &attempt = *effect.evidence;
    return std::ranges::any_of(std::array{Use::Read, Use::Write}, [&](Use use) {
        return cause.use == use
               && (attempt.step.name == steps::open
                   || attempt.outcome.call.value_or(Call{}).function
                          == functionOf(use, MemoryKind::Buffer));
    });
}

// Whether `effect` is then no finding of its own.
bool explains(const Finding &cause, const Finding &effect)
{
    using enum FindingId;
    // What has leaked leaves no room for a new context's own buffers.
    if (cause.id == Leak && !isSmallLeak(cause) && effect.id == FailingCall && !effect.use)
        return true;
    if (isOwnUseOf(cause, effect))
        return true;
    if (&cause == &effect || cause.subject.kind != effect.subject.kind)
        return false;
    if (effect.use == Use::SvmCopy && countsAs(cause, effect.id)
        && (cause.use == Use::Read || cause.use == Use::Write))
        return true;
    switch (cause.id) {
    case AddressWrap: return effect.id == Corruption && !effect.use;
    case Intermittent:
        if (cause.use && cause.use != effect.use)
            return false;
        if (effect.id == Intermittent)
            return cause.measurement.value_or(Sample{}).status
                   == effect.measurement.value_or(Sample{}).status;
        return countsAs(cause, effect.id);
    case Corruption:
        // A kernel that was given wrong data has no right result.
        return cause.use && !effect.use && effect.id == Corruption && effect.evidence
               && effect.evidence->outcome.reason == Reason::WrongResult;
    case Leak:
        // With a known cure, the limit was searched for without the leak.
        return effect.id == BelowReported && !cause.use && !isSmallLeak(cause) && cause.measurement
               && !cause.measurement->reason;
    default: return false;
    }
}

} // namespace

std::vector<Finding> findingsOf(const Trial &trial)
{
    std::vector<Finding> findings;
    for (const auto rule : {findFailures, findIntermittent, findWraps, findLeaks,
                            findLimitSurprises, findSpeedSurprises})
        rule(trial, findings);

    const auto identity = [](const Finding &finding) {
        return std::tuple(finding.id, finding.use, finding.subject.kind);
    };
    std::ranges::stable_sort(findings, {}, identity);
    findings.erase(std::ranges::unique(findings, {}, identity).begin(), findings.end());

    std::vector<Finding> unexplained;
    std::ranges::copy_if(findings, std::back_inserter(unexplained), [&](const Finding &effect) {
        return std::ranges::none_of(findings,
                                    [&](const Finding &cause) { return explains(cause, effect); });
    });
    return unexplained;
}

std::optional<Focus> worstFinding(const Run &run)
{
    std::optional<Focus> focus;
    std::optional<FindingId> worst;
    for (std::size_t trial = 0; trial < run.trials.size(); ++trial) {
        if (const auto findings = findingsOf(run.trials[trial]);
            !findings.empty() && (!worst || findings.front().id < worst)) {
            worst = findings.front().id;
            focus = Focus{trial};
        }
    }
    return focus;
}

bool countsAs(const Finding &finding, FindingId id)
{
    using enum FindingId;
    if (finding.id == id)
        return true;
    if (finding.id != Intermittent)
        return finding.id == AddressWrap && id == Corruption;
    switch (finding.measurement.value_or(Sample{}).status) {
    case Status::Corrupted: return id == Corruption;
    case Status::Crashed: return id == Crash;
    default: return id == (finding.use ? FailingCall : BelowReported);
    }
}

bool isBrokenCall(const Finding &finding)
{
    return finding.use && isFault(finding.id) && finding.id != FindingId::Intermittent
           && finding.id != FindingId::Leak;
}

bool isSmallLeak(const Finding &finding)
{
    return finding.id == FindingId::Leak && finding.measurement
           && finding.measurement->size == smallestChunk && !finding.measurement->reason;
}

const Sample *limitBelow(const Trial &trial, const Finding &finding)
{
    using namespace catalogue;
    constexpr Bytes leastUseful = 64_KiB;
    for (const Metric *verified : {&Single::verified, &Chunked::verified, &Fit::verified})
        if (const Sample *limit = findSample(trial, *verified, finding.subject.kind);
            limit && finding.evidence && isFailure(limit->status)
            && (limit->status == finding.evidence->outcome.status
                || (verified == &Single::verified && finding.subject == limit->subject))
            && limit->value >= leastUseful.real() && limit->reason != Reason::Moving)
            return limit;
    return nullptr;
}

bool heldChunks(const Trial &trial, const Attempt &attempt)
{
    using namespace catalogue;
    if (attempt.step.name == steps::together)
        return true;
    if (isOf(attempt.subject, Chunked::entry))
        return attempt.step.name != steps::size;
    if (isOf(attempt.subject, Fit::entry))
        return attempt.step.name == steps::probe || attempt.step.name == steps::verify;
    const Sample *sample = sampleEndedBy(trial, attempt);
    return sample && isOf(*sample, Paging::read) && sample->series == Paging::all;
}

} // namespace clmemlab
