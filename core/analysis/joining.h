#pragma once

#include "model/run.h"

namespace clmemlab {

// Whether results of the two may stand in one run: all but what they measure is the same.
bool haveSameOptions(const Plan &one, const Plan &other);

// `earlier`, with what `later` has measured on the same devices and variants. What both have comes
// from `later`, once that has finished it.
Run joinedRun(const Run &earlier, const Run &later);

} // namespace clmemlab
