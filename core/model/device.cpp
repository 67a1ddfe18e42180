#include "model/device.h"

#include <sstream>

namespace clmemlab {

bool supports(const Device &device, MemoryKind kind)
{
    return std::ranges::find(device.kinds, kind) != device.kinds.end();
}

DriverFamily familyOf(const Device &device)
{
    const std::string &platform = device.platform;
    if (platform.starts_with("NVIDIA"))
        return DriverFamily::Nvidia;
    if (platform.starts_with("AMD Accelerated"))
        return DriverFamily::Amd;
    if (platform.starts_with("Intel(R)"))
        return device.type == DeviceType::Gpu ? DriverFamily::IntelGpu : DriverFamily::IntelCpu;
    return platform == "Portable Computing Language" ? DriverFamily::Pocl : DriverFamily::Other;
}

bool isDiscrete(const Device &device)
{
    return device.ownMemory.value_or(device.type != DeviceType::Cpu && !device.unifiedMemory);
}

Bytes beyondCaches(const Device &device)
{
    return std::max(128_MiB, device.cacheSize * 4);
}

int openClVersion(const std::string &version)
{
    std::istringstream text(version);
    std::string word;
    short major = 0;
    short minor = 0;
    char dot = 0;
    return text >> word >> major >> dot >> minor ? major * 100 + minor * 10 : 0;
}

Bytes specificationFloor(const Device &device)
{
    const int version = openClVersion(device.version);
    const Bytes quarter = device.globalSize / 4;
    if (version < 200)
        return std::max(quarter, 128_MiB);
    return std::max(std::min(1_GiB, quarter), version == 200 ? 128_MiB : 32_MiB);
}

std::optional<Bytes> reportedMaximum(const Device &device, MemoryKind kind)
{
    return isPlainHostMemory(kind) ? std::nullopt : std::optional(device.maxAllocation);
}

} // namespace clmemlab
