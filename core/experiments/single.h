#pragma once

#include "lab/lab.h"

namespace clmemlab {

// Finds the largest single allocation whose every byte survives a write and a read.
void runSingle(Lab &lab, MemoryKind kind);

} // namespace clmemlab
