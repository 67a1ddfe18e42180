#pragma once

#include "lab/lab.h"

namespace clmemlab {

// As many as kernels/chunks.cl takes as arguments.
constexpr std::uint64_t mostChunksTimed = 16;

// Records `slowdown` for each of these powers of two.
void measureChunkCost(Lab &lab, MemoryKind kind, const std::vector<std::uint64_t> &counts);

} // namespace clmemlab
