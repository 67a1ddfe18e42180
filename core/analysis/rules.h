#pragma once

#include "analysis/findings.h"

// Each rule adds what it finds, its best evidence first.
namespace clmemlab {

inline std::optional<Attempt> evidenceFor(const Trial &trial, const Sample &sample)
{
    const Attempt *cause = causeOf(trial, sample);
    return cause ? std::optional(*cause) : std::nullopt;
}

void findFailures(const Trial &trial, std::vector<Finding> &findings);
void findIntermittent(const Trial &trial, std::vector<Finding> &findings);
void findWraps(const Trial &trial, std::vector<Finding> &findings);
void findLeaks(const Trial &trial, std::vector<Finding> &findings);
void findLimitSurprises(const Trial &trial, std::vector<Finding> &findings);
void findSpeedSurprises(const Trial &trial, std::vector<Finding> &findings);

} // namespace clmemlab
