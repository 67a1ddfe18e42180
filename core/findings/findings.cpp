#include "findings/rules.h"

namespace clmemlab {

std::vector<Finding> findingsOf(const Trial &trial)
{
    std::vector<Finding> findings;
    for (const auto rule : {findFailures, findLimitSurprises, findSpeedSurprises})
        rule(trial, findings);

    const auto identity = [](const Finding &finding) {
        return std::pair(finding.id, finding.subject.kind);
    };
    std::ranges::stable_sort(findings, {}, identity);
    findings.erase(std::ranges::unique(findings, {}, identity).begin(), findings.end());
    return findings;
}

bool checkedAnything(const Trial &trial)
{
    return std::ranges::any_of(trial.attempts, [](const Attempt &attempt) {
        return attempt.subject != wholeDevice()
               && (attempt.outcome.ok() || isFailure(attempt.outcome.status));
    });
}

} // namespace clmemlab
