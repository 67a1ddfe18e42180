#pragma once

#include "lab/link.h"

#include <functional>

namespace clmemlab {

// Does `work` on all of a range, in slices that each take far less than a display watchdog's two
// seconds, with a checkpoint before each. `work` must have finished when it returns.
void inSlices(Link &link, Range range, const std::function<void(Range)> &work);

} // namespace clmemlab
