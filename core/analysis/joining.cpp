#include "analysis/joining.h"

#include "analysis/coverage.h"

#include <functional>
#include <map>

namespace clmemlab {

namespace {

bool hasResults(const Trial &trial, const Subject &subject)
{
    return std::ranges::count(trial.samples, subject, &Sample::subject) > 0;
}

bool hasBegun(const Run &run, const std::string &experiment)
{
    return std::ranges::any_of(run.trials, [&](const Trial &trial) {
        return std::ranges::any_of(trial.samples, [&](const Sample &sample) {
            return sample.subject.experiment == experiment;
        });
    });
}

// Samples point to attempts by their place, which changes.
void append(Trial &to, const Trial &from, const std::function<bool(const Subject &)> &isWanted)
{
    // Results of one subject come in a row.
    std::optional<std::pair<Subject, bool>> last;
    const auto wanted = [&](const Subject &subject) {
        if (!last || last->first != subject)
            last = {subject, isWanted(subject)};
        return last->second;
    };
    std::map<std::size_t, std::size_t> places;
    for (std::size_t index = 0; index < from.attempts.size(); ++index) {
        if (wanted(from.attempts[index].subject)) {
            places[index] = to.attempts.size();
            to.attempts.push_back(from.attempts[index]);
        }
    }
    for (const Sample &sample : from.samples) {
        if (!wanted(sample.subject))
            continue;
        const auto place = sample.cause ? places.find(*sample.cause) : places.end();
        to.samples.emplace_back(sample).cause =
            place == places.end() ? std::nullopt : std::optional(place->second);
    }
}

Trial joinedTrial(const Plan &plan, const Run &earlier, const Run &later, std::size_t index)
{
    const Trial none;
    const Trial &first = index < earlier.trials.size() ? earlier.trials[index] : none;
    const Trial &second = index < later.trials.size() ? later.trials[index] : none;
    const Trial &either = &first == &none ? second : first;
    const std::vector<Job> firstJobs = jobsOf(earlier.plan);
    const std::vector<Job> secondJobs = jobsOf(later.plan);

    // The earlier answer was about other arrays.
    const auto isOutdated = [&](const Subject &subject) {
        return isOf(subject, catalogue::Fit::entry) && !later.plan.volumes.empty();
    };
    const auto isFromLater = [&](const Subject &subject) {
        return isOutdated(subject) || !hasResults(first, subject)
               || isDone(secondJobs, second, subject)
                      .value_or(later.complete && hasResults(second, subject));
    };
    Trial trial{.device = either.device,
                .variant = either.variant,
                .switches = either.switches,
                .driverText = second.driverText.empty() ? first.driverText : second.driverText};
    append(trial, first, [&](const Subject &subject) {
        return !isFromLater(subject)
               || (!isOutdated(subject) && !hasResults(first, subject)
                   && !hasResults(second, subject));
    });
    append(trial, second, isFromLater);
    for (const Job &job : jobsOf(plan)) {
        const Subject subject = subjectOf(*job.experiment, job.kind);
        if (isDone(secondJobs, second, subject) != true
            && (isOutdated(subject) || isDone(firstJobs, first, subject) != true))
            break;
        ++trial.jobsDone;
    }
    return trial;
}

} // namespace

bool haveSameOptions(const Plan &one, const Plan &other)
{
    Plan same = other;
    same.experiments = one.experiments;
    same.defaults = one.defaults;
    same.volumes = one.volumes;
    return same == one;
}

Run joinedRun(const Run &earlier, const Run &later)
{
    Run run{earlier.id,      earlier.label,   earlier.note, earlier.privateWords, earlier.origin,
            earlier.started, earlier.program, earlier.host, earlier.plan};
    run.plan.defaults.clear();
    run.plan.experiments = experimentsOf(earlier.plan);
    // What was cancelled before its first result leaves the run as it was.
    for (const std::string &name : experimentsOf(later.plan))
        if (std::ranges::count(run.plan.experiments, name) == 0
            && (later.complete || name == catalogue::Fit::name || hasBegun(later, name)))
            run.plan.experiments.push_back(name);
    if (!later.plan.volumes.empty())
        run.plan.volumes = later.plan.volumes;
    for (std::size_t index = 0; index < std::max(earlier.trials.size(), later.trials.size());
         ++index)
        run.trials.push_back(joinedTrial(run.plan, earlier, later, index));

    run.complete = (earlier.complete || later.complete)
                   && std::ranges::all_of(
                       run.trials, [&](const Trial &trial) { return isFinished(run.plan, trial); });
    return run;
}

} // namespace clmemlab
