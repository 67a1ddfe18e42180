#pragma once

#include "lab/lab.h"

namespace clmemlab {

// As many as kernels/chunks.cl takes as arguments.
constexpr std::uint64_t mostChunksTimed = 16;

// Records a slowdown for each of these powers of two.
void measureChunkCost(Lab &lab, const Metric &slowdown, MemoryKind kind,
                      const std::vector<std::uint64_t> &counts);

} // namespace clmemlab
