#include "findings/rules.h"

namespace clmemlab {

// Wrong data, crashes and hangs. The smallest case makes the best bug report.
void findFailures(const Trial &trial, std::vector<Finding> &findings)
{
    std::vector<Finding> found;
    for (const Attempt &attempt : trial.attempts) {
        const Outcome &outcome = attempt.outcome;
        const double size = attempt.step.size.real();
        if (outcome.status == Status::Corrupted) {
            const double firstBad = outcome.mismatch.value_or(Mismatch{}).offset.real();
            found.push_back(
                {FindingId::Corruption, attempt.subject, firstBad, Unit::Bytes, attempt});
        } else if (outcome.status == Status::Crashed || outcome.status == Status::Hung) {
            const auto id = outcome.status == Status::Hung ? FindingId::Hang : FindingId::Crash;
            found.push_back({id, attempt.subject, size, Unit::Bytes, attempt});
        }
    }
    std::ranges::stable_sort(found, {}, [](const Finding &finding) {
        return finding.evidence ? finding.evidence->step.size : 0_B;
    });
    findings.insert(findings.end(), found.begin(), found.end());
}

} // namespace clmemlab
