#include "host/nvml.h"

#include "host/gpus.h"

#include <dlfcn.h>

namespace clmemlab {
namespace {

// nvmlMemory_v2_t. Unlike the first version, `used` leaves out what the driver reserves.
struct NvmlMemory
{
    unsigned version = sizeof(NvmlMemory) | (2U << 24U);
    unsigned long long total = 0;
    unsigned long long reserved = 0;
    unsigned long long free = 0;
    unsigned long long used = 0;
};

} // namespace

template <typename... Arguments>
bool Nvml::call(const char *function, Arguments... arguments) const
{
    const auto entry = reinterpret_cast<int (*)(Arguments...)>(dlsym(m_library, function));
    return entry && entry(arguments...) == 0;
}

std::optional<Nvml> Nvml::open(const std::string &pciAddress)
{
    Nvml nvml;
    nvml.m_library = dlopen("libnvidia-ml.so.1", RTLD_LAZY);
    const bool found =
        nvml.m_library && nvml.call("nvmlInit_v2")
        && nvml.call("nvmlDeviceGetHandleByPciBusId_v2", pciAddress.c_str(), &nvml.m_card);
    return found ? std::optional(nvml) : std::nullopt;
}

std::optional<Bytes> Nvml::freeMemory() const
{
    NvmlMemory memory;
    return call("nvmlDeviceGetMemoryInfo_v2", m_card, &memory) ? std::optional(Bytes{memory.free})
                                                               : std::nullopt;
}

bool Nvml::isIdle() const
{
    // Asked for a list of no entries, NVML succeeds only when there are none.
    const auto nobodyIn = [this](const char *list) {
        unsigned count = 0;
        return call(list, m_card, &count, static_cast<void *>(nullptr));
    };
    int display = 1;
    NvmlMemory memory;
    return call("nvmlDeviceGetDisplayActive", m_card, &display) && display == 0
           && nobodyIn("nvmlDeviceGetComputeRunningProcesses_v3")
           && nobodyIn("nvmlDeviceGetGraphicsRunningProcesses_v3")
           && call("nvmlDeviceGetMemoryInfo_v2", m_card, &memory)
           && Bytes{memory.used} < idleCardUse;
}

} // namespace clmemlab
