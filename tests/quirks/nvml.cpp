// Enough of NVML for a card whose free memory follows the layer's allocations. With NVML_470, only
// what that driver has.
#include "quirks.h"

namespace {

constexpr int notSupported = 3;

struct OlderMemory
{
    unsigned long long total, free, used;
};

struct Memory
{
    unsigned version;
    unsigned long long total, reserved, free, used;
};

int count(auto *memory)
{
    if (quirks::has("integrated"))
        return notSupported;
    memory->total = quirks::number("global").value_or(0) * (quirks::has("mig") ? 7 : 1);
    memory->used = std::min<unsigned long long>(quirks::videoMemoryUsed(), memory->total);
    memory->free = memory->total - memory->used;
    return 0;
}

} // namespace

// NOLINTBEGIN(readability-identifier-naming): NVML's own names
extern "C" {

int nvmlInit_v2()
{
    return 0;
}

int nvmlDeviceGetHandleByPciBusId_v2(const char *, void **)
{
    return 0;
}

int nvmlDeviceGetDisplayActive(void *, int *active)
{
    *active = quirks::has("display") ? 1 : 0;
    return 0;
}

int nvmlDeviceGetMigMode(void *, unsigned *current, unsigned *pending)
{
    *current = *pending = 1;
    return quirks::has("mig") ? 0 : notSupported;
}

#ifdef NVML_470
int nvmlDeviceGetComputeRunningProcesses_v2(void *, unsigned *, void *)
{
    return 0;
}

int nvmlDeviceGetGraphicsRunningProcesses_v2(void *, unsigned *, void *)
{
    return 0;
}
#else
int nvmlDeviceGetComputeRunningProcesses_v3(void *, unsigned *, void *)
{
    return 0;
}

int nvmlDeviceGetGraphicsRunningProcesses_v3(void *, unsigned *, void *)
{
    return 0;
}

int nvmlDeviceGetMemoryInfo_v2(void *, Memory *memory)
{
    return count(memory);
}
#endif

int nvmlDeviceGetMemoryInfo(void *, OlderMemory *memory)
{
    return count(memory);
}
}
// NOLINTEND(readability-identifier-naming)
