#include "model/device.h"

#include <sstream>

namespace clmemlab {

bool supports(const Device &device, MemoryKind kind)
{
    return std::ranges::find(device.kinds, kind) != device.kinds.end();
}

bool isDiscrete(const Device &device)
{
    return device.type != DeviceType::Cpu && !device.unifiedMemory;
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
    return kind == MemoryKind::SvmSystem ? std::nullopt : std::optional(device.maxAllocation);
}

} // namespace clmemlab
