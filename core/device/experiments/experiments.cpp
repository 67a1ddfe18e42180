#include "experiments/experiments.h"

namespace clmemlab {
namespace {

void runExperiment(Lab &lab, const Experiment &experiment, MemoryKind kind)
{
    static constexpr auto functions = std::apply(
        [](auto... each) { return std::array{&decltype(each)::run...}; }, catalogue::All());
    const auto all = experiments();
    functions.at(static_cast<std::size_t>(std::ranges::find(all, &experiment) - all.begin()))(lab,
                                                                                              kind);
}

// An experiment that meets a failure in passing does not look for its cause. `calls` does that for
// one call, and `single` for the memory itself.
void lookForCauses(Lab &lab, const Subject &subject, MemoryKind kind)
{
    using namespace catalogue;
    bool callFailed = false;
    bool memoryFailed = false;
    for (const Attempt &attempt : attemptsOf(lab.trial(), subject)) {
        const Outcome &outcome = attempt.outcome;
        const bool isExcused =
            outcome.status == Status::Refused && attempt.step.size > lab.device().maxAllocation;
        if (!isFailure(outcome.status) || outcome.status == Status::Hung || isExcused)
            continue;
        if (outcome.failedUse())
            callFailed |= !findSample(lab.trial(), failingBytes(subject.experiment), kind);
        else
            memoryFailed |= !limitOf(lab.trial(), subject) && !isOf(subject, Edges::entry);
    }
    for (const auto &[failed, experiment] :
         {std::pair{memoryFailed, &Single::entry}, {callFailed, &Calls::entry}}) {
        const auto jobs = jobsOf(lab.plan());
        if (!failed || std::ranges::count(jobs, experiment, &Job::experiment) > 0)
            continue;
        lab.begin(experiment->name, kind);
        runExperiment(lab, *experiment, kind);
    }
}

// So that a slow moment of the machine does not pass for a slow kind of memory.
void takeLaterTurns(Lab &lab, const Experiment &experiment)
{
    for (int turn = 1; turn < experiment.turns; ++turn) {
        for (const MemoryKind kind : lab.plan().kinds) {
            lab.begin(experiment.name, kind, turn);
            if (supports(lab.device(), kind))
                runExperiment(lab, experiment, kind);
        }
    }
}

} // namespace

void runPlan(Lab &lab)
{
    const auto jobs = jobsOf(lab.plan());
    while (lab.trial().jobsDone < jobs.size()) {
        const auto [experiment, kind] = jobs[lab.trial().jobsDone];
        lab.begin(experiment->name, kind);
        if (supports(lab.device(), kind))
            runExperiment(lab, *experiment, kind);
        else
            lab.record(*experiment->metrics.front(),
                       {.status = Status::Unsupported, .reason = Reason::KindMissing});
        lookForCauses(lab, subjectOf(*experiment, kind), kind);
        if (kind == lab.plan().kinds.back())
            takeLaterTurns(lab, *experiment);
        lab.end();
    }
}

} // namespace clmemlab
