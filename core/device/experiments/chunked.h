#pragma once

#include "lab/lab.h"

namespace clmemlab {

// Finds how much, up to `ceiling`, can be held at once in such chunks.
void searchTotal(Lab &lab, MemoryKind kind, Bytes chunk, Allowance ceiling);

} // namespace clmemlab
