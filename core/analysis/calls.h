#pragma once

#include "model/run.h"

// What a trial knows of the calls that move data.

namespace clmemlab {

// Every test of a use on a kind of memory, from any experiment.
std::vector<Sample> testsOf(const Trial &trial, Use use, std::optional<MemoryKind> kind);

// The `failing_bytes` of a use that failed with this status; the smallest, if there are several.
const Sample *diagnosisOf(const Trial &trial, Use use, std::optional<MemoryKind> kind,
                          Status status);

// Whether it was tested, and never failed.
bool useWorks(const Trial &trial, Use use, MemoryKind kind);

// Those from which a use never failed, and worked on at least so many bytes.
std::vector<HostSide> sidesThatWork(const Trial &trial, Use use, MemoryKind kind, Bytes size);

} // namespace clmemlab
