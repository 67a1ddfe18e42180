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
        if (kind == lab.plan().kinds.back())
            takeLaterTurns(lab, *experiment);
        lab.end();
    }
}

} // namespace clmemlab
