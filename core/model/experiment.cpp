#include "model/catalogue.h"

namespace clmemlab {

std::span<const Experiment *const> experiments()
{
    static constexpr auto all = std::apply(
        [](auto... each) { return std::array{&decltype(each)::entry...}; }, catalogue::All());
    return all;
}

std::vector<const Experiment *> experimentsAbout(Topic topic)
{
    std::vector<const Experiment *> about;
    for (const Experiment *experiment : experiments())
        if (experiment->topic == topic)
            about.push_back(experiment);
    return about;
}

const Experiment *experimentNamed(std::string_view name)
{
    const auto all = experiments();
    const auto found = std::ranges::find(all, name, &Experiment::name);
    return found == all.end() ? nullptr : *found;
}

const Metric *metricOf(const Sample &sample)
{
    if (const Experiment *experiment = experimentNamed(sample.subject.experiment))
        for (const Metric *metric : experiment->metrics)
            if (metric->name == sample.metric)
                return metric;
    return nullptr;
}

bool isOf(const Sample &sample, const Metric &metric)
{
    return sample.metric == metric.name && sample.subject.experiment == metric.experiment;
}

bool isOf(const Subject &subject, const Experiment &experiment)
{
    return subject.experiment == experiment.name;
}

Sample sampleOf(const Metric &metric, Sample sample)
{
    if (sample.subject.experiment.empty())
        sample.subject.experiment = metric.experiment;
    sample.metric = metric.name;
    sample.unit = metric.unit;
    return sample;
}

Subject subjectOf(const Experiment &experiment, std::optional<MemoryKind> kind)
{
    return {std::string(experiment.name), kind};
}

Subject wholeDevice()
{
    return {.experiment = std::string(catalogue::Reported::name)};
}

std::vector<std::string> defaultExperiments()
{
    std::vector<std::string> names;
    for (const Experiment *experiment : experiments())
        if (experiment->byDefault)
            names.emplace_back(experiment->name);
    return names;
}

std::vector<std::string> experimentsOf(const Plan &plan)
{
    using namespace catalogue;
    if (!plan.experiments.empty())
        return plan.experiments;
    if (!plan.defaults.empty())
        return plan.defaults;
    return {std::string(Single::name), std::string(Chunked::name), std::string(Bandwidth::name)};
}

std::vector<Job> jobsOf(const Plan &plan)
{
    const std::vector<std::string> names = experimentsOf(plan);
    std::vector<Job> jobs;
    for (const Experiment *experiment : experiments())
        if (std::ranges::count(names, experiment->name) > 0)
            for (const MemoryKind kind : plan.kinds)
                jobs.push_back({experiment, kind});
    return jobs;
}

} // namespace clmemlab
