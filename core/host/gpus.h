#pragma once

#include "host/files.h"
#include "model/device.h"

// The graphics cards on the PCI bus.
namespace clmemlab {

struct SystemGpu
{
    Vendor vendor = Vendor::Intel;
    std::string pciAddress{};

    bool operator==(const SystemGpu &) const = default;
};

// Those that none of these OpenCL devices accounts for.
std::vector<SystemGpu> gpusWithoutOpenCl(const std::vector<Device> &devices,
                                         const SystemRoot &root = realRoot());

// The address of the vendor's only card whose address has this ending, or else nothing. ROCm gives
// no PCI domain, and some drivers give no address at all.
std::string onlyCardEndingIn(std::string_view ending, std::uint32_t vendorId,
                             const SystemRoot &root);

// A card's folder in sysfs.
std::filesystem::path cardFolder(const std::string &pciAddress, const SystemRoot &root);

} // namespace clmemlab
