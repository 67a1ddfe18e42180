#include "analysis/rules.h"
#include <numeric>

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

// Bytes turn up a multiple of the period away from where they were written.
void findWraps(const Trial &trial, std::vector<Finding> &findings)
{
    for (const MemoryKind kind : allOf<MemoryKind>()) {
        std::uint64_t period = 0;
        const Attempt *smallest = nullptr;
        for (const Attempt &attempt : trial.attempts) {
            const auto &mismatch = attempt.outcome.mismatch;
            if (attempt.subject.kind != kind || !mismatch || !mismatch->displaced)
                continue;
            period = std::gcd(period, mismatch->displaced->count);
            if (!smallest || attempt.step.size < smallest->step.size)
                smallest = &attempt;
        }
        if (smallest)
            findings.push_back({FindingId::AddressWrap, smallest->subject,
                                static_cast<double>(period), Unit::Bytes, *smallest});
    }
}

void findLeaks(const Trial &trial, std::vector<Finding> &findings)
{
    for (const Sample &leaked : samplesOf(trial, catalogue::Single::leaked))
        findings.push_back({.id = FindingId::Leak,
                            .subject = leaked.subject,
                            .value = leaked.value,
                            .measurement = leaked});
}

} // namespace clmemlab
