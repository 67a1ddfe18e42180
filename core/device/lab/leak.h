#pragma once

#include "lab/lab.h"

namespace clmemlab {

// Above the size up to which malloc keeps what is freed.
constexpr Bytes leakProbe = 40_MiB;

// `round` allocates a probe, writes all of it and releases it. If that leaves the probe behind each
// time, this gives the sample to record.
std::optional<Sample> leakIn(Lab &lab, const std::function<void()> &round);

// Each of these records `leaked_bytes` if released memory never came back.

// By the system's counters. It also records where an allocation shows in them.
void lookForLeak(Lab &lab, MemoryKind kind);
// By allocating and releasing a size that has worked, until it no longer does. Returns whether it
// found one; the limits that were found before that are then too low.
bool lookForShrinkingLimit(Lab &lab, MemoryKind kind, Bytes size);

} // namespace clmemlab
