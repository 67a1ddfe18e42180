#pragma once

#include "lab/lab.h"

namespace clmemlab {

// Allocates, fills and releases a few times, and records `leaked_bytes` if memory never came back.
void lookForLeak(Lab &lab, MemoryKind kind);

} // namespace clmemlab
