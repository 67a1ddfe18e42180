#pragma once

#include "model/run.h"

namespace clmemlab {

// Where a kind of memory was found to be while kernels use it.
enum class Place : std::uint8_t {
    Unknown,
    OnlyMemory, // the device has none of its own
    Card,
    CardAndHost, // the host keeps a second copy
    Host,        // kernels reach it over the bus
};

Place placeOf(const Trial &trial, MemoryKind kind);

} // namespace clmemlab
