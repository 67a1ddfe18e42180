#include "quirks.h"

#include <map>
#include <memory>
#include <sys/mman.h>

namespace quirks {

// Coarse SVM that the host cannot reach without a map. Where a real driver gives stale data, this
// crashes, so that no test can miss it.
namespace {

struct Coarse
{
    std::size_t size = 0;
    bool mapped = false;
};
struct Guarded
{
    cl_icd_dispatch below{};
    std::map<void *, Coarse> all;
};

Guarded &guarded()
{
    static Guarded state;
    return state;
}

void guard(bool closed)
{
    constexpr std::size_t page = 4096;
    for (const auto &[address, coarse] : guarded().all) {
        void *start = address;
        std::size_t size = coarse.size;
        if (std::align(page, page, start, size))
            mprotect(start, size / page * page,
                     closed && !coarse.mapped ? PROT_NONE : PROT_READ | PROT_WRITE);
    }
}

// A command of the driver's, which reaches all of it.
template <auto Call, typename... Arguments>
cl_int unguarded(cl_command_queue queue, Arguments... arguments)
{
    guard(false);
    const cl_int code = (guarded().below.*Call)(queue, arguments...);
    real().clFinish(queue);
    guard(true);
    return code;
}

void *allocateGuarded(cl_context context, cl_svm_mem_flags flags, size_t size, cl_uint alignment)
{
    void *memory = guarded().below.clSVMAlloc(context, flags, size, alignment);
    if (memory && (flags & CL_MEM_SVM_FINE_GRAIN_BUFFER) == 0)
        guarded().all[memory] = {size};
    guard(true);
    return memory;
}

void freeGuarded(cl_context context, void *memory)
{
    guard(false);
    guarded().all.erase(memory);
    guarded().below.clSVMFree(context, memory);
    guard(true);
}

cl_int mapGuarded(cl_command_queue queue, cl_bool blocking, cl_map_flags flags, void *memory,
                  size_t size, cl_uint waits, const cl_event *waitList, cl_event *event)
{
    std::prev(guarded().all.upper_bound(memory))->second.mapped = true;
    return unguarded<&cl_icd_dispatch::clEnqueueSVMMap>(queue, blocking, flags, memory, size, waits,
                                                        waitList, event);
}

cl_int unmapGuarded(cl_command_queue queue, void *memory, cl_uint waits, const cl_event *waitList,
                    cl_event *event)
{
    std::prev(guarded().all.upper_bound(memory))->second.mapped = false;
    return unguarded<&cl_icd_dispatch::clEnqueueSVMUnmap>(queue, memory, waits, waitList, event);
}

} // namespace

void overrideSvm(cl_icd_dispatch &calls)
{
    if (!has("strict-svm"))
        return;
    guarded().below = calls;
    calls.clSVMAlloc = allocateGuarded;
    calls.clSVMFree = freeGuarded;
    calls.clEnqueueSVMMap = mapGuarded;
    calls.clEnqueueSVMUnmap = unmapGuarded;
    calls.clEnqueueSVMMemcpy = unguarded<&cl_icd_dispatch::clEnqueueSVMMemcpy>;
    calls.clEnqueueNDRangeKernel = unguarded<&cl_icd_dispatch::clEnqueueNDRangeKernel>;
}

} // namespace quirks
