#include "analysis/rules.h"

namespace clmemlab {

std::vector<Finding> findingsOf(const Trial &trial)
{
    std::vector<Finding> findings;
    for (const auto rule :
         {findFailures, findWraps, findLeaks, findLimitSurprises, findSpeedSurprises})
        rule(trial, findings);

    const auto identity = [](const Finding &finding) {
        return std::pair(factsOf(finding.id).rank, finding.subject.kind);
    };
    std::ranges::stable_sort(findings, {}, identity);
    findings.erase(std::ranges::unique(findings, {}, identity).begin(), findings.end());

    const std::vector<Finding> all = findings;
    std::erase_if(findings, [&](const Finding &effect) {
        return std::ranges::any_of(all, [&](const Finding &cause) {
            return factsOf(cause.id).explains == effect.id
                   && cause.subject.kind == effect.subject.kind;
        });
    });
    return findings;
}

bool heldChunks(const Trial &trial, const Attempt &attempt)
{
    using namespace catalogue;
    if (isOf(attempt.subject, Chunked::entry))
        return attempt.step.name != steps::size;
    const Sample *sample = sampleEndedBy(trial, attempt);
    return sample && isOf(*sample, Paging::read) && sample->series == Paging::all;
}

} // namespace clmemlab
