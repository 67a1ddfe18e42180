#pragma once

#include "analysis/findings.h"
#include "model/experiment.h"

// What a trial can vouch for. Having no finding means something only where it was looked for.
namespace clmemlab {

bool checkedAnything(const Trial &trial);
// Whether its steps could have shown this finding.
bool lookedFor(const Trial &trial, FindingId id);
// Nothing for what is not among the jobs.
std::optional<bool> isDone(const std::vector<Job> &jobs, const Trial &trial,
                           const Subject &subject);
// Whether it did all that the plan asked.
bool isFinished(const Plan &plan, const Trial &trial);

// Whether every trial did, and none is missing.
bool isFinished(const Run &run);

// Of `fit`: the `chunks` of the first kind of memory that the device offers.
std::optional<Sample> fitAnswer(const Trial &trial);

} // namespace clmemlab
