#pragma once

#include "model/run.h"
#include "report/page.h"

// What `bandwidth` and `latency` found.
namespace clmemlab {

Text peakSentence(const Trial &trial);
void addBandwidth(Page &page, const Trial &trial);
void addLatency(Page &page, const Trial &trial);

// Kernels, transfers and latency. `kind` is the memory whose transfers are shown route by route.
Page bandwidthPage(const Trial &trial);

} // namespace clmemlab
