#pragma once

#include "host/files.h"
#include "model/device.h"

// What sysfs knows about graphics cards.
namespace clmemlab {

enum class Vendor : std::uint16_t { Amd = 0x1002, Nvidia = 0x10de, Intel = 0x8086 };

struct SystemGpu
{
    Vendor vendor = Vendor::Intel;
    std::string pciAddress{};

    bool operator==(const SystemGpu &) const = default;
};

// The GPUs on the PCI bus that none of these OpenCL devices accounts for.
std::vector<SystemGpu> gpusWithoutOpenCl(const std::vector<Device> &devices,
                                         const SystemRoot &root = "/");

// These two need amdgpu's counters; with any other kernel driver the answer is "unknown".
std::optional<Bytes> sysfsFreeMemory(const std::string &pciAddress, const SystemRoot &root = "/");
bool sysfsShowsIdle(const std::string &pciAddress, const SystemRoot &root = "/");

// More than a card holds for itself: somebody is using it, perhaps from another container.
constexpr Bytes idleCardUse = 256_MiB;

} // namespace clmemlab
