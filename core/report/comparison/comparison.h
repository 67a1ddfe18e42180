#pragma once

#include "analysis/changes.h"
#include "report/page.h"

namespace clmemlab {

// Two or more trials beside each other, or a survey of many.
Page comparisonPage(const std::vector<Digest> &digests, double tolerance = usualTolerance);

// The same as one picture for an issue tracker.
Page comparisonCard(const std::vector<Digest> &digests, double tolerance = usualTolerance);

} // namespace clmemlab
