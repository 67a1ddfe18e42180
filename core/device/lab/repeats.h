#pragma once

#include "lab/lab.h"

namespace clmemlab {

// Takes a step that failed again, up to `tries` times. If it then works, it records the share of
// ten tries that fail, and returns true.
bool failsOnlyAtTimes(Lab &lab, const Step &failed, int tries, const std::function<void()> &body);

} // namespace clmemlab
