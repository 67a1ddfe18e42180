#pragma once

#include "lab/lab.h"

namespace clmemlab {

// Makes every call 64 KiB below each size, at it, and 64 KiB across it.
void tryEdges(Lab &lab, MemoryKind kind, std::span<const Bytes> edges);

} // namespace clmemlab
