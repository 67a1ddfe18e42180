#pragma once

#include "analysis/findings.h"
#include "report/page.h"

// A whole trial in a few figures.

namespace clmemlab {

// The largest allocation, the total, speed, transfer and paging. One that was not measured has no
// value.
Tiles tilesOf(const Trial &trial, const std::vector<Finding> &findings);

// Each kind of memory: where it lives, its limits and its speed.
Table kindsTable(const Plan &plan, const Trial &trial, const std::vector<Finding> &findings);

// For a list of runs: "78.66 GiB in one buffer", or how many faults there are.
Text shortAnswer(const Trial &trial);

} // namespace clmemlab
