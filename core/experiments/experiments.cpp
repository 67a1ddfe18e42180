#include "experiments/experiments.h"

#include "lab/lab.h"

namespace clmemlab {

void runSingle(Lab &lab, MemoryKind kind);
void runChunked(Lab &lab, MemoryKind kind);
void runBandwidth(Lab &lab, MemoryKind kind);
void runTransfer(Lab &lab, MemoryKind kind);
void runLatency(Lab &lab, MemoryKind kind);
void runPaging(Lab &lab, MemoryKind kind);
void runEdges(Lab &lab, MemoryKind kind);
void runSharing(Lab &lab, MemoryKind kind);
void runSpan(Lab &lab, MemoryKind kind);
void runChunkCost(Lab &lab, MemoryKind kind);
void runFit(Lab &lab, MemoryKind kind);

std::span<const Experiment> experiments()
{
    static constexpr std::array all{
        Experiment{"single", "verified_bytes", true, runSingle},
        Experiment{"chunked", "verified_bytes", true, runChunked},
        Experiment{"bandwidth", "read", true, runBandwidth, Unit::Rate},
        Experiment{"transfer", "round_trip", false, runTransfer, Unit::Rate},
        Experiment{"latency", "latency", false, runLatency, Unit::Nanoseconds},
        Experiment{"paging", "read", false, runPaging, Unit::Rate},
        Experiment{"edges", "create", false, runEdges},
        Experiment{"sharing", "verified_nodes", false, runSharing, Unit::Count},
        Experiment{"span", "addressed_bytes", false, runSpan},
        Experiment{"chunk-cost", "slowdown", false, runChunkCost, Unit::Ratio},
        Experiment{"fit", "chunks", false, runFit, Unit::Count},
    };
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
