#include "analysis/coverage.h"

namespace clmemlab {
namespace {

using namespace catalogue;

bool anyLimit(const Trial &trial, const auto &holds)
{
    return std::ranges::any_of(trial.samples, [&](const Sample &limit) {
        return isSearchResult(limit) && limit.value && limit.subject.kind
               && reportedMaximum(trial.device, *limit.subject.kind) && holds(limit);
    });
}

// Two totals beyond the caches are the least that can differ.
bool timedTwoTotals(const Trial &trial)
{
    const auto reads = samplesOf(trial, Paging::read, Paging::all);
    return std::ranges::any_of(allOf<MemoryKind>(), [&](MemoryKind kind) {
        return std::ranges::count_if(reads,
                                     [&](const Sample &read) {
                                         return read.subject.kind == kind && read.value
                                                && read.size >= beyondCaches(trial.device);
                                     })
               >= 2;
    });
}

bool measuredAny(const Trial &trial, const Metric &metric)
{
    return std::ranges::any_of(samplesOf(trial, metric),
                               [](const Sample &sample) { return sample.value.has_value(); });
}

} // namespace

bool checkedAnything(const Trial &trial)
{
    return std::ranges::any_of(trial.attempts, [](const Attempt &attempt) {
        return attempt.subject != wholeDevice()
               && (attempt.outcome.ok() || isFailure(attempt.outcome.status));
    });
}

bool lookedFor(const Trial &trial, FindingId id)
{
    const auto isSingle = [](const Sample &limit) { return isOf(limit, Single::verified); };
    const auto wasReached = [](const Sample &limit) { return isFailure(limit.status); };
    switch (id) {
    case FindingId::Leak:
        return std::ranges::any_of(trial.attempts, [](const Attempt &attempt) {
            return attempt.step.name == steps::release && attempt.outcome.ok();
        });
    case FindingId::FailingCall:
        return std::ranges::any_of(std::array{&Calls::write, &Edges::write, &Fit::write},
                                   [&](const Metric *write) { return measuredAny(trial, *write); });
    case FindingId::AboveGlobal:
    case FindingId::CountLimit:
        return anyLimit(trial,
                        [&](const Sample &limit) { return !isSingle(limit) && wasReached(limit); });
    case FindingId::SlowUnaligned:
        return measuredAny(trial, Calls::unaligned) || measuredAny(trial, Transfer::unaligned);
    case FindingId::BadTimer: return measuredAny(trial, Bandwidth::timerRatio);
    case FindingId::Spill: return timedTwoTotals(trial);
    case FindingId::CopiedHostPtr: return measuredAny(trial, Transfer::zeroCopy);
    case FindingId::BelowReported:
        return anyLimit(trial, [&](const Sample &limit) {
            return isSingle(limit) && limit.value >= trial.device.maxAllocation.real();
        });
    case FindingId::AboveReported:
        return anyLimit(trial,
                        [&](const Sample &limit) { return isSingle(limit) && wasReached(limit); });
    case FindingId::LateFailure: return anyLimit(trial, wasReached);

    default: return checkedAnything(trial);
    }
}

std::optional<bool> isDone(const std::vector<Job> &jobs, const Trial &trial, const Subject &subject)
{
    for (std::size_t index = 0; index < jobs.size(); ++index)
        if (jobs[index].experiment->name == subject.experiment && jobs[index].kind == subject.kind)
            return index < trial.jobsDone;
    return std::nullopt;
}

bool isFinished(const Plan &plan, const Trial &trial)
{
    return trial.jobsDone >= jobsOf(plan).size();
}

bool isFinished(const Run &run)
{
    return run.complete
           && (!run.origin.empty() || std::ranges::all_of(run.trials, [&](const Trial &trial) {
                  return isFinished(run.plan, trial);
              }));
}

std::optional<Sample> fitAnswer(const Trial &trial)
{
    for (const Sample &answer : samplesOf(trial, Fit::chunks))
        if (answer.reason != Reason::KindMissing)
            return answer;
    return std::nullopt;
}

} // namespace clmemlab
