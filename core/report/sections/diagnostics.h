#pragma once

#include "model/run.h"
#include "report/page.h"

namespace clmemlab {

// What `edges`, `sharing`, `span` and `chunk-cost` found.

// The cheapest way to reach the most chunks that were timed, in the first kind of memory.
Text chunkCostSentence(const std::vector<Sample> &slowdowns);
// `kind` is the memory whose chunk cost is plotted; the first by default.
void addDiagnostics(Page &page, const Trial &trial, const Text &kind = {});
Page diagnosticsPage(const Trial &trial, const Text &kind);

} // namespace clmemlab
