#include "analysis/digest.h"

#include "analysis/coverage.h"

namespace clmemlab {
namespace {

bool isCompared(const Sample &sample)
{
    const Metric *metric = sample.value ? metricOf(sample) : nullptr;
    return metric && metric->compared
           && (metric->comparedSeries.empty() || metric->comparedSeries == sample.series);
}

Sample asFigure(const Trial &trial, Sample sample)
{
    if (!isSearchResult(sample))
        return sample;
    // Without a counter, nothing says that free memory did not set it.
    if (sample.status == Status::Refused && !sample.reason && !isDriversLimit(trial, sample))
        sample.reason = Reason::FreeMemory;
    // An array that fits says only that the limit is no lower.
    if (sample.status == Status::Ok)
        sample.status = Status::Budget;
    return sample;
}

// Of a sweep, the largest size stands for it.
std::vector<Sample> figuresOf(const Trial &trial)
{
    std::vector<Sample> figures = reportedFigures(trial.device);
    for (const Sample &sample : trial.samples) {
        if (!isCompared(sample))
            continue;
        Sample &last = figures.back();
        if (last.subject != sample.subject || last.metric != sample.metric
            || last.series != sample.series)
            figures.push_back(asFigure(trial, sample));
        else if (sample.size >= last.size)
            last = asFigure(trial, sample);
    }
    return figures;
}

// An experiment whose steps have no size has tested all there is once it passes.
bool hasSizes(const Trial &trial, const Subject &subject)
{
    return std::ranges::any_of(trial.attempts, [&](const Attempt &attempt) {
        return attempt.step.size > 0_B && attempt.subject == subject;
    });
}

std::vector<std::pair<Subject, Bytes>> testedIn(const Trial &trial)
{
    std::vector<std::pair<Subject, Bytes>> tested;
    for (const Attempt &attempt : trial.attempts) {
        if (tested.empty() || tested.back().first != attempt.subject)
            tested.emplace_back(attempt.subject, 0_B);
        Bytes &reach = tested.back().second;
        const bool passedWhole = attempt.outcome.ok() && attempt.step.size == 0_B
                                 && attempt.subject.kind && !hasSizes(trial, attempt.subject);
        if (isFailure(attempt.outcome.status) || passedWhole)
            reach = largestSize;
        else if (attempt.outcome.ok())
            reach = std::max(reach, attempt.step.size);
    }
    return tested;
}

Found foundIn(const Trial &trial, Finding finding)
{
    Bytes from = finding.measurement.value_or(Sample{}).size.value_or(0_B);
    if (finding.evidence) {
        from = std::max(finding.evidence->step.size,
                        finding.evidence->outcome.call.value_or(Call{}).range.size);
        finding.evidence->calls = {};
        finding.evidence->replay.reset();
    }
    if (finding.id == FindingId::AboveReported)
        from = trial.device.maxAllocation + 1_B;
    return {std::move(finding), from};
}

} // namespace

std::vector<Sample> reportedFigures(const Device &device)
{
    return {sampleOf(catalogue::Reported::maximum, {.value = device.maxAllocation.real()}),
            sampleOf(catalogue::Reported::global, {.value = device.globalSize.real()})};
}

std::vector<Digest> digestsOf(const Run &run, const Run &shown, bool withCurves)
{
    const Run outline{.id = shown.id,
                      .label = shown.label,
                      .origin = shown.origin,
                      .started = shown.started,
                      .program = shown.program,
                      .host = shown.host,
                      .plan = shown.plan};
    std::vector<Digest> digests;
    for (const Trial &own : run.trials) {
        const Trial &trial = shown.trials.at(digests.size());
        const auto isAlike = [&](const Digest &other) {
            return other.device().name == trial.device.name
                   && other.device().platform == trial.device.platform
                   && other.variant == own.variant;
        };
        const bool endsTheRun = &own == &run.trials.back();
        Digest digest{.ordinal = static_cast<std::size_t>(std::ranges::count_if(digests, isAlike)),
                      .pciAddress = own.device.pciAddress,
                      .variant = own.variant,
                      .finished = (!run.origin.empty() || isFinished(run.plan, trial))
                                  && (run.complete || !endsTheRun),
                      .outline = outline,
                      .figures = {.device = trial.device,
                                  .variant = trial.variant,
                                  .switches = trial.switches,
                                  .samples = figuresOf(trial)},
                      .tested = testedIn(trial)};
        for (const Finding &finding : findingsOf(trial))
            digest.findings.push_back(foundIn(trial, finding));
        if (withCurves)
            digest.curves = trial.samples;
        digests.push_back(std::move(digest));
    }
    return digests;
}

} // namespace clmemlab
