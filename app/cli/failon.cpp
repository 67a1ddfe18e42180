#include "cli/failon.h"

#include "analysis/coverage.h"
#include "cli/terminal.h"
#include "report/overview.h"

namespace clmemlab {
namespace {

bool matches(const Trial &trial, const FailOn &failOn)
{

    if (const auto answer = fitAnswer(trial);
        failOn.doesNotFit && answer && isFailure(answer->status))
        return true;
    return std::ranges::any_of(findingsOf(trial), [&](const Finding &finding) {
        return std::ranges::any_of(failOn.findings,
                                   [&](FindingId id) { return countsAs(finding, id); });
    });
}

bool couldHaveMatched(const Trial &trial, const FailOn &failOn)
{
    if (const auto answer = fitAnswer(trial);
        failOn.doesNotFit && answer && answer->status == Status::Ok)
        return true;
    return std::ranges::any_of(failOn.findings, [&](FindingId id) { return lookedFor(trial, id); });
}

} // namespace

Exit statusOf(const Run &run, const FailOn &failOn)
{
    const auto anyTrial = [&](const auto &holds) {
        return std::ranges::any_of(run.trials,
                                   [&](const Trial &trial) { return holds(trial, failOn); });
    };
    if (!failOn.isSet())
        return std::ranges::any_of(run.trials, &Trial::jobsDone) ? Exit::Ran : Exit::CouldNot;
    if (anyTrial(matches))
        return Exit::Matched;
    for (const Trial &trial : run.trials) {
        if (!isFinished(run.plan, trial)) {
            tell(Text::tr("--fail-on cannot pass: %1 was not measured to the end.")
                     .arg(trialTitle(trial)));
            return Exit::Skip;
        }
    }
    if (anyTrial(couldHaveMatched))
        return Exit::Ran;
    tell(Text::tr("--fail-on cannot pass: this run could not have shown what it names. It needs "
                  "another experiment, or a budget that reaches the limit."));
    return Exit::Skip;
}

} // namespace clmemlab
