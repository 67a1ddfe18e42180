#pragma once

#include "calls/matrix.h"

namespace clmemlab {

// If a use failed among these results, this takes its smallest failure and changes one thing at a
// time. It records `failing_share` or `failing_bytes`. Nothing may be held.
void diagnoseUse(Lab &lab, MemoryKind kind, Use use, const std::vector<CallResult> &results);

} // namespace clmemlab
