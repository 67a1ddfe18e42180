// Memory that does not come back, and contexts that do not.

#include "quirks.h"

#include <cstring>
#include <fcntl.h>
#include <sys/mman.h>
#include <vector>

namespace quirks {

namespace {

struct Leaks
{
    std::uint64_t counted = 0;
    std::vector<std::vector<char>> kept;
    int contexts = 0;
};

Leaks &leaks()
{
    static Leaks state;
    return state;
}

cl_context countedContext(const cl_context_properties *properties, cl_uint count,
                          const cl_device_id *devices,
                          void (*notify)(const char *, const void *, size_t, void *), void *data,
                          cl_int *code)
{
    if (has("no-context") || (has("one-context") && ++leaks().contexts > 1)) {
        *code = CL_OUT_OF_HOST_MEMORY;
        return nullptr;
    }
    return real().clCreateContext(properties, count, devices, notify, data, code);
}

cl_int releaseContext(cl_context context)
{
    if (has("context-aborts"))
        std::abort();
    if (text("leak") == "context")
        leaks().counted = 0;
    return real().clReleaseContext(context);
}

} // namespace

void leakAfterRelease(std::uint64_t size)
{
    if (text("leak") == "context" || text("leak") == "process")
        leaks().counted += size;
    if (text("leak") == "shared")
        posix_fallocate(memfd_create("leak", MFD_CLOEXEC), 0, static_cast<off_t>(size));
    if (const auto each = number("leak-each"))
        leaks().kept.emplace_back(*each, 1);
}

std::uint64_t bytesLeaked()
{
    return leaks().counted;
}

void overrideContexts(cl_icd_dispatch &calls)
{
    calls.clCreateContext = countedContext;
    calls.clReleaseContext = releaseContext;
}

} // namespace quirks
