#include "analysis/progress.h"

#include <cmath>

namespace clmemlab {

namespace {

// A search cannot know how many steps it has left, so this only ever comes closer to 1.
double progressIn(const Trial &trial, const Job &job)
{
    const Subject subject = subjectOf(*job.experiment, job.kind);
    double steps = 0;
    double told = 0;
    for (const Attempt &attempt : trial.attempts) {
        if (attempt.subject == subject) {
            ++steps;
            told = std::max(told, attempt.progress);
        }
    }
    return job.experiment->usualSteps == 0 ? told
                                           : 1 - std::exp(-2 * steps / job.experiment->usualSteps);
}

} // namespace

double progressOf(const Plan &plan, const Trial &trial)
{
    const std::vector<Job> jobs = jobsOf(plan);
    double all = 0;
    double done = 0;
    for (std::size_t index = 0; index < jobs.size(); ++index) {
        if (!supports(trial.device, jobs[index].kind))
            continue;
        ++all;
        if (index <= trial.jobsDone)
            done += index < trial.jobsDone ? 1 : progressIn(trial, jobs[index]);
    }
    return all > 0 ? done / all : 1;
}

std::vector<std::string> experimentsLeft(const Plan &plan, const Trial &trial)
{
    const std::vector<Job> jobs = jobsOf(plan);
    std::vector<std::string> names;
    for (std::size_t index = trial.jobsDone + 1; index < jobs.size(); ++index)
        if (jobs[index].experiment != jobs[index - 1].experiment)
            names.emplace_back(jobs[index].experiment->name);
    return names;
}

} // namespace clmemlab
