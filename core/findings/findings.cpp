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

bool checkedAnything(const Trial &trial)
{
    return std::ranges::any_of(trial.attempts, [](const Attempt &attempt) {
        return attempt.subject != wholeDevice()
               && (attempt.outcome.ok() || isFailure(attempt.outcome.status));
    });
}

bool lookedFor(const Trial &trial, FindingId id)
{
    const auto took = [&](std::string_view experiment, std::string_view step) {
        return std::ranges::any_of(trial.attempts, [&](const Attempt &attempt) {
            return attempt.subject.experiment == experiment && attempt.step.name == step
                   && attempt.outcome.ok();
        });
    };
    switch (id) {
    case FindingId::Leak: return took("single", "release");
    case FindingId::BadTimer: return took("bandwidth", "timer_ratio");
    case FindingId::Spill: return took("paging", "read all");
    case FindingId::CopiedHostPtr: return took("transfer", "zero_copy");
    case FindingId::BelowReported:
    case FindingId::AboveReported: return took("single", "verify");
    case FindingId::LateFailure:
    case FindingId::AboveGlobal: return took("single", "verify") || took("chunked", "verify");
    default: return checkedAnything(trial);
    }
}

} // namespace clmemlab
