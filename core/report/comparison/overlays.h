#pragma once

#include "analysis/digest.h"
#include "report/page.h"

namespace clmemlab {

// The largest single allocation, of the first kind of memory that has one.
const Sample *singleLimit(const Digest &digest);

// Limits as bars and speeds as curves, a trial beside the other.
void addOverlays(Page &page, const std::vector<Digest> &digests);
// The reported and the verified maximum as shares of global memory, by vendor.
Plot surveyPlot(const std::vector<Digest> &digests);

// Only the first of the overlays: reported against verified.
void addLimitBars(Page &page, const std::vector<Digest> &digests);

} // namespace clmemlab
