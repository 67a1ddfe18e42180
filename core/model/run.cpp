#include "model/run.h"

#include "model/overloaded.h"

#include <iterator>

namespace clmemlab {
namespace {

constexpr std::size_t callsKept = 64;

void addCall(Attempt &attempt, const Call &call)
{
    // The first calls make the regions and the last ones fail; the middle repeats itself.
    if (attempt.calls.size() == callsKept)
        attempt.calls.erase(attempt.calls.begin() + callsKept / 2);
    attempt.calls.push_back(call);
}

void endStep(Attempt &attempt, const StepEnded &end)
{
    attempt.outcome = end.outcome;
    attempt.seconds = end.seconds;
    attempt.finished = true;
    attempt.replay = end.replay;
    if (!isFailure(end.outcome.status))
        attempt.calls = {};
}

void putSample(Trial &trial, const Sample &sample)
{
    const auto earlier = std::ranges::find_if(
        trial.samples, [&](const Sample &other) { return sameCoordinates(other, sample); });
    if (earlier == trial.samples.end())
        trial.samples.push_back(sample);
    else
        *earlier = sample;
}

} // namespace

void apply(Run &run, const Event &event)
{
    if (run.trials.empty() && !std::holds_alternative<TrialStarted>(event))
        return;
    const auto trial = [&]() -> Trial & { return run.trials.back(); };
    std::visit(Overloaded{
                   [&](const TrialStarted &e) { run.trials.push_back(e.trial); },
                   [&](const DeviceOpened &e) { trial().device = e.device; },
                   [&](const StepStarted &e) { trial().attempts.push_back(e.attempt); },
                   [&](const CallStarted &e) {
                       if (openAttempt(trial()))
                           addCall(trial().attempts.back(), e.call);
                   },
                   [&](const StepEnded &e) {
                       if (openAttempt(trial()))
                           endStep(trial().attempts.back(), e);
                   },
                   [&](const ContextPoisoned &) {
                       if (!trial().attempts.empty())
                           trial().attempts.back().poisoned = true;
                   },
                   [&](const SampleTaken &e) { putSample(trial(), e.sample); },
                   [&](const JobDone &) { ++trial().jobsDone; },
                   [&](const DriverPrinted &e) { trial().driverText = e.text; },
                   [&](const RunCompleted &) { run.complete = true; },
               },
               event);
}

const Attempt *openAttempt(const Trial &trial)
{
    return trial.attempts.empty() || trial.attempts.back().finished ? nullptr
                                                                    : &trial.attempts.back();
}

std::vector<Attempt> attemptsOf(const Trial &trial, const Subject &subject)
{
    std::vector<Attempt> attempts;
    std::ranges::copy_if(trial.attempts, std::back_inserter(attempts),
                         [&](const Attempt &attempt) { return attempt.subject == subject; });
    return attempts;
}

std::vector<Sample> samplesOf(const Trial &trial, const Metric &metric,
                              std::optional<std::string_view> series)
{
    std::vector<Sample> samples;
    std::ranges::copy_if(trial.samples, std::back_inserter(samples), [&](const Sample &sample) {
        return isOf(sample, metric) && (!series || sample.series == *series);
    });
    return samples;
}

const Sample *findSample(const Trial &trial, const Metric &metric, std::optional<MemoryKind> kind)
{
    const auto found = std::ranges::find_if(trial.samples, [&](const Sample &sample) {
        return sample.subject.kind == kind && isOf(sample, metric);
    });
    return found == trial.samples.end() ? nullptr : &*found;
}

const Sample *limitOf(const Trial &trial, const Subject &subject)
{
    return findSample(trial, catalogue::verifiedBytes(subject.experiment), subject.kind);
}

const Attempt *failureOf(const Trial &trial, Use use, MemoryKind kind)
{
    const Attempt *smallest = nullptr;
    for (const Attempt &attempt : trial.attempts)
        if (attempt.outcome.failedUse() == use && attempt.subject.kind == kind
            && (!smallest || attempt.step.size < smallest->step.size))
            smallest = &attempt;
    return smallest;
}

const Attempt *causeOf(const Trial &trial, const Sample &sample)
{
    return sample.cause && *sample.cause < trial.attempts.size() ? &trial.attempts[*sample.cause]
                                                                 : nullptr;
}

const Sample *sampleEndedBy(const Trial &trial, const Attempt &attempt)
{
    const auto found = std::ranges::find_if(trial.samples, [&](const Sample &sample) {
        const Attempt *cause = causeOf(trial, sample);
        return cause && cause->subject == attempt.subject && cause->step == attempt.step;
    });
    return found == trial.samples.end() ? nullptr : &*found;
}

} // namespace clmemlab
