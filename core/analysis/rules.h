#pragma once

#include "analysis/findings.h"

// Each rule adds what it finds, its best evidence first.
namespace clmemlab {

void findFailures(const Trial &trial, std::vector<Finding> &findings);
void findWraps(const Trial &trial, std::vector<Finding> &findings);
void findLeaks(const Trial &trial, std::vector<Finding> &findings);
void findLimitSurprises(const Trial &trial, std::vector<Finding> &findings);
void findSpeedSurprises(const Trial &trial, std::vector<Finding> &findings);

} // namespace clmemlab
