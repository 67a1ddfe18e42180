#include "findings/rules.h"

namespace clmemlab {

std::vector<Finding> findingsOf(const Trial &trial)
{
    std::vector<Finding> findings;
    for (const auto rule :
         {findFailures, findWraps, findLeaks, findLimitSurprises, findSpeedSurprises})
        rule(trial, findings);

    const auto identity = [](const Finding &finding) {
        return std::pair(finding.id, finding.subject.kind);
    };
    std::ranges::stable_sort(findings, {}, identity);
    findings.erase(std::ranges::unique(findings, {}, identity).begin(), findings.end());

    // The first of each pair explains the second, which is then no finding of its own.
    for (const auto &[cause, effect] : {std::pair{FindingId::AddressWrap, FindingId::Corruption},
                                        {FindingId::Leak, FindingId::BelowReported}})
        for (const MemoryKind kind : allOf<MemoryKind>())
            if (std::ranges::count(findings, std::pair(cause, std::optional(kind)), identity) > 0)
                std::erase_if(findings, [&, effect = effect](const Finding &f) {
                    return f.id == effect && f.subject.kind == kind;
                });
    return findings;
}

} // namespace clmemlab
