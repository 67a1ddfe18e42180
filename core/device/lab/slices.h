#pragma once

#include "lab/link.h"

#include <functional>

namespace clmemlab {

// Does `work` on all of a range, in slices that each take far less than a display watchdog's two
// seconds, with a checkpoint before each. `work` must have finished when it returns.
// Even `largest` must stay under that limit when memory suddenly has to come over the bus.
void inSlices(Link &link, Range range, const std::function<void(Range)> &work,
              Bytes largest = 1_GiB);

// The same, until `work` returns true.
void inSlicesUntil(Link &link, Range range, const std::function<bool(Range)> &work, Bytes largest);

} // namespace clmemlab
