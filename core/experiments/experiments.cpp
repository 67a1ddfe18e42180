#include "experiments/experiments.h"

#include "lab/lab.h"

namespace clmemlab {

// Name, main metric, whether it is in the default run, function, the main metric's unit, and turns.
// clang-format off
#define EACH_EXPERIMENT(USE)                                                  \
    USE("single",     "verified_bytes",  true,  runSingle,    Bytes,       1) \
    USE("chunked",    "verified_bytes",  true,  runChunked,   Bytes,       1) \
    USE("bandwidth",  "read",            true,  runBandwidth, Rate,        3) \
    USE("transfer",   "round_trip",      false, runTransfer,  Rate,        2) \
    USE("latency",    "latency",         false, runLatency,   Nanoseconds, 2) \
    USE("paging",     "read",            false, runPaging,    Rate,        1) \
    USE("edges",      "create",          false, runEdges,     Bytes,       1) \
    USE("sharing",    "verified_nodes",  false, runSharing,   Count,       1) \
    USE("span",       "addressed_bytes", false, runSpan,      Bytes,       1) \
    USE("chunk-cost", "slowdown",        false, runChunkCost, Ratio,       1) \
    USE("fit",        "chunks",          false, runFit,       Count,       1)
// clang-format on

#define DECLARE(name, metric, byDefault, run, unit, turns) void run(Lab &lab, MemoryKind kind);
#define DESCRIBE(name, metric, byDefault, run, unit, turns)                                        \
    Experiment{name, metric, byDefault, run, Unit::unit, turns},

EACH_EXPERIMENT(DECLARE)

std::span<const Experiment> experiments()
{
    static constexpr std::array all{EACH_EXPERIMENT(DESCRIBE)};
    return all;
}

std::vector<Job> jobsOf(const Plan &plan)
{
    std::vector<Job> jobs;
    for (const Experiment &experiment : experiments()) {
        const bool named =
            std::ranges::find(plan.experiments, experiment.name) != plan.experiments.end();
        if (plan.experiments.empty() ? experiment.byDefault : named)
            for (const MemoryKind kind : plan.kinds)
                jobs.push_back({&experiment, kind});
    }
    return jobs;
}

// So that a slow moment of the machine does not pass for a slow kind of memory.
void takeLaterTurns(Lab &lab, const Experiment &experiment)
{
    for (int turn = 1; turn < experiment.turns; ++turn) {
        for (const MemoryKind kind : lab.plan().kinds) {
            lab.begin(std::string(experiment.name), kind, turn);
            if (supports(lab.device(), kind))
                experiment.run(lab, kind);
        }
    }
}

void runPlan(Lab &lab)
{
    const auto jobs = jobsOf(lab.plan());
    while (lab.trial().jobsDone < jobs.size()) {
        const auto [experiment, kind] = jobs[lab.trial().jobsDone];
        lab.begin(std::string(experiment->name), kind);
        if (supports(lab.device(), kind))
            experiment->run(lab, kind);
        else
            lab.record({.metric = std::string(experiment->mainMetric),
                        .unit = experiment->unit,
                        .status = Status::Unsupported,
                        .reason = Reason::KindMissing});
        if (kind == lab.plan().kinds.back())
            takeLaterTurns(lab, *experiment);
        lab.end();
    }
}

} // namespace clmemlab
