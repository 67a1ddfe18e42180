#pragma once

#include "lab/lab.h"

namespace clmemlab {

// Makes every call 64 KiB below a size, at it, and 64 KiB across it.
void tryEdge(Lab &lab, MemoryKind kind, Bytes edge);

} // namespace clmemlab
