#include "experiments/experiments.h"

#include "lab/lab.h"

namespace clmemlab {

// Name, main metric, whether it is in the default run, function, and the main metric's unit.
// clang-format off
#define EACH_EXPERIMENT(USE)                                               \
    USE("single",     "verified_bytes",  true,  runSingle,    Bytes)       \
    USE("chunked",    "verified_bytes",  true,  runChunked,   Bytes)       \
    USE("bandwidth",  "read",            true,  runBandwidth, Rate)        \
    USE("transfer",   "round_trip",      false, runTransfer,  Rate)        \
    USE("latency",    "latency",         false, runLatency,   Nanoseconds) \
    USE("paging",     "read",            false, runPaging,    Rate)        \
    USE("edges",      "create",          false, runEdges,     Bytes)       \
    USE("sharing",    "verified_nodes",  false, runSharing,   Count)       \
    USE("span",       "addressed_bytes", false, runSpan,      Bytes)       \
    USE("chunk-cost", "slowdown",        false, runChunkCost, Ratio)       \
    USE("fit",        "chunks",          false, runFit,       Count)
// clang-format on

#define DECLARE(name, metric, byDefault, run, unit) void run(Lab &lab, MemoryKind kind);
#define DESCRIBE(name, metric, byDefault, run, unit)                                               \
    Experiment{name, metric, byDefault, run, Unit::unit},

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
        lab.end();
    }
}

} // namespace clmemlab
