#pragma once

#include "host/files.h"
#include "model/device.h"

#include <functional>

// What the system knows of a GPU's memory and its users, which OpenCL does not tell.
namespace clmemlab {

struct CardUse
{
    Bytes total{};
    Bytes used{}; // by every program, and by the driver
};

struct Card
{
    // Of the memory that the device's buffers come from. Nothing where no counter can be believed.
    std::function<std::optional<Bytes>()> freeMemory = [] { return std::nullopt; };
    // Known to drive no display and to have no other user. Ask before making a context.
    std::function<bool()> isIdle = [] { return false; };
};

// From NVML, amdgpu's counters in sysfs, or the query of Intel's kernel drivers.
Card cardOf(const Device &device, const SystemRoot &root);

// For an AMD APU: whether buffers come from its carve-out, which is no part of the host's memory,
// or else from the host's. Its OpenCL drivers get this wrong both ways. Nothing for other devices.
std::optional<bool> usesCarveOut(const Device &device, const SystemRoot &root);

} // namespace clmemlab
