#include "host/linux/nvml.h"

#include <dlfcn.h>

namespace clmemlab {
namespace {

// More than a card holds for itself: somebody is using it, perhaps from another container.
constexpr Bytes idleCardUse = 256_MiB;

// nvmlMemory_t, which is all that drivers before 510 have.
struct OlderNvmlMemory
{
    unsigned long long total = 0;
    unsigned long long free = 0;
    unsigned long long used = 0;
};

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
    unsigned mig = 0;
    unsigned pendingMig = 0;
    if (!found || (nvml.call("nvmlDeviceGetMigMode", nvml.m_card, &mig, &pendingMig) && mig != 0))
        return std::nullopt;
    return nvml;
}

std::optional<Nvml::Memory> Nvml::memory() const
{
    if (NvmlMemory memory; call("nvmlDeviceGetMemoryInfo_v2", m_card, &memory))
        return Memory{{memory.free}, {memory.used}};
    if (OlderNvmlMemory memory; call("nvmlDeviceGetMemoryInfo", m_card, &memory))
        return Memory{{memory.free}, {memory.used}};
    return std::nullopt;
}

std::optional<Bytes> Nvml::freeMemory() const
{
    const auto now = memory();
    return now ? std::optional(now->free) : std::nullopt;
}

// Asked for a list of no entries, every version of the call succeeds only when there are none.
bool Nvml::hasNoProcess(const std::string &kind) const
{
    for (const char *version : {"_v3", "_v2", ""}) {
        const std::string function = "nvmlDeviceGet" + kind + "RunningProcesses" + version;
        unsigned count = 0;
        if (dlsym(m_library, function.c_str()))
            return call(function.c_str(), m_card, &count, static_cast<void *>(nullptr));
    }
    return false;
}

bool Nvml::isIdle() const
{
    int display = 1;
    const auto now = memory();
    return call("nvmlDeviceGetDisplayActive", m_card, &display) && display == 0
           && hasNoProcess("Compute") && hasNoProcess("Graphics") && now && now->used < idleCardUse;
}

} // namespace clmemlab
