#pragma once

#include "model/bytes.h"

#include <functional>

namespace clmemlab {

// Shares a range among the host's cores. If several shares throw, the first of them counts.
void onEveryCore(Range range, const std::function<void(Range)> &work);

} // namespace clmemlab
