// Enough of NVML for a card whose free memory follows the layer's allocations.
#include "quirks.h"

struct NvmlMemory
{
    unsigned version;
    unsigned long long total, reserved, free, used;
};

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
int nvmlDeviceGetComputeRunningProcesses_v3(void *, unsigned *, void *)
{
    return 0;
}
int nvmlDeviceGetGraphicsRunningProcesses_v3(void *, unsigned *, void *)
{
    return 0;
}

int nvmlDeviceGetDisplayActive(void *, int *active)
{
    *active = quirks::has("display") ? 1 : 0;
    return 0;
}

int nvmlDeviceGetMemoryInfo_v2(void *, NvmlMemory *memory)
{
    if (quirks::has("integrated"))
        return 3; // NVML_ERROR_NOT_SUPPORTED
    memory->total = quirks::number("global").value_or(0);
    memory->used = std::min<unsigned long long>(
        quirks::bytesHeld() + quirks::number("others").value_or(0), memory->total);
    memory->free = memory->total - memory->used;
    return 0;
}
}
// NOLINTEND(readability-identifier-naming)
