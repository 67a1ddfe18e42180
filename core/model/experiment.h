#pragma once

#include "model/plan.h"
#include "model/sample.h"

#include <span>

// What an entry of the catalogue says, and how to look one up.
namespace clmemlab {

enum class Better : std::uint8_t { More, Less };

// Of the plot that a metric gets when its experiment has no section of its own.
enum class MetricPlot : std::uint8_t { None, BarsByKind, CurvesBySize };

struct Metric
{
    std::string_view experiment{};
    std::string_view name{};
    const char *title = ""; // where it is shown by itself
    Unit unit = Unit::Bytes;
    Better better = Better::More;
    bool compared = false;             // between runs, at its largest size
    std::string_view comparedSeries{}; // only this one, if any is named
    bool timesHost = false;            // even where the memory is on the device
    MetricPlot plot = MetricPlot::None;
};

// The page that shows an experiment, and whose button runs it.
enum class Topic : std::uint8_t { Own, Limits, Bandwidth, Transfers, Paging, Diagnostics, Fit };

struct Experiment
{
    std::string_view name{};
    const char *title = ""; // for a page or a section that is made from this entry alone
    Topic topic = Topic::Own;
    bool byDefault = false;
    int turns = 1;       // that each kind of memory gets
    int usualSteps = 10; // for one kind, as a measure of progress; 0 if it tells its own
    // A kind that the device lacks gets its row under the first.
    std::span<const Metric *const> metrics{};
};

// Every experiment, in the order in which they run.
std::span<const Experiment *const> experiments();

std::vector<const Experiment *> experimentsAbout(Topic topic);

// These are null for what a file has and this version does not know.
const Experiment *experimentNamed(std::string_view name);
const Metric *metricOf(const Sample &sample);

bool isOf(const Sample &sample, const Metric &metric);
bool isOf(const Subject &subject, const Experiment &experiment);
// With the metric's name and unit, and its experiment unless the sample has one.
Sample sampleOf(const Metric &metric, Sample sample = {});
Subject subjectOf(const Experiment &experiment, std::optional<MemoryKind> kind);
// The subject of what is about a device as a whole: opening it, and what it reports.
Subject wholeDevice();

// The experiments and kinds of memory that a plan comes to, in order.
struct Job
{
    const Experiment *experiment;
    MemoryKind kind;
};

std::vector<Job> jobsOf(const Plan &plan);
// By name, also where the plan leaves them to the default.
std::vector<std::string> experimentsOf(const Plan &plan);
std::vector<std::string> defaultExperiments();

} // namespace clmemlab
