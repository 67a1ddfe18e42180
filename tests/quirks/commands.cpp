#include "quirks.h"

#include <array>
#include <chrono>
#include <cstdlib>
#include <cstring>
#include <map>
#include <set>
#include <thread>

namespace quirks {

// What goes wrong with large commands, long kernels and events.
namespace {

struct Commands
{
    cl_icd_dispatch below{};
    std::array<cl_ulong, 3> arguments{}; // the first three of the kernel that is being set up
    std::map<cl_event, cl_mem> keptAlive;
    cl_mem firstArgument = nullptr;
    std::set<cl_kernel> hadSvm; // as the first argument
};

Commands &commands()
{
    static Commands all;
    return all;
}

bool reaches(const char *setting, std::uint64_t size)
{
    return has(setting) && size >= number(setting);
}

cl_int noteArgument(cl_kernel kernel, cl_uint index, size_t size, const void *value)
{
    if (index < 3 && size == sizeof(cl_ulong))
        std::memcpy(&commands().arguments.at(index), value, size);
    if (index == 0)
        commands().firstArgument =
            size == sizeof(cl_mem) ? *static_cast<const cl_mem *>(value) : nullptr;
    return commands().below.clSetKernelArg(kernel, index, size, value);
}

cl_int noteSvmArgument(cl_kernel kernel, cl_uint index, const void *address)
{
    if (index == 0) {
        commands().hadSvm.insert(kernel);
        commands().firstArgument = nullptr;
    }
    return real().clSetKernelArgSVMPointer(kernel, index, address);
}

cl_int launchCommand(cl_command_queue queue, cl_kernel kernel, cl_uint dimensions,
                     const size_t *offset, const size_t *global, const size_t *local, cl_uint waits,
                     const cl_event *waitList, cl_event *event)
{
    if (has("sticky-svm") && commands().firstArgument && commands().hadSvm.contains(kernel))
        return CL_INVALID_KERNEL_ARGS;
    if (reaches("items-refused-from", *global))
        return CL_INVALID_GLOBAL_WORK_SIZE;
    if ((has("crawl") || has("fill-stops-at")) && kernelName(kernel) == "fill") {
        const auto [buffer, begin, end] = commands().arguments;
        if (reaches("fill-stops-at", begin))
            return real().clEnqueueMarkerWithWaitList(queue, waits, waitList, event);
        const std::chrono::duration<double> time(
            has("crawl") ? static_cast<double>(end - begin)
                               / static_cast<double>(number("crawl").value_or(1))
                         : 0);
        if (time.count() > 0.5)
            return CL_OUT_OF_RESOURCES; // the watchdog
        std::this_thread::sleep_for(time);
    }
    const cl_int code = commands().below.clEnqueueNDRangeKernel(
        queue, kernel, dimensions, offset, global, local, waits, waitList, event);
    if (has("events-hold") && event && code == CL_SUCCESS && commands().firstArgument)
        real().clRetainMemObject(commands().keptAlive[*event] = commands().firstArgument);
    return code;
}

cl_int releaseEvent(cl_event event)
{
    if (const auto kept = commands().keptAlive.extract(event))
        real().clReleaseMemObject(kept.mapped());
    return real().clReleaseEvent(event);
}

cl_int readBuffer(cl_command_queue queue, cl_mem buffer, cl_bool blocking, size_t offset,
                  size_t size, void *into, cl_uint waits, const cl_event *waitList, cl_event *event)
{
    const cl_int code = commands().below.clEnqueueReadBuffer(queue, buffer, blocking, offset, size,
                                                             into, waits, waitList, event);
    if (has("read-flips") && size > 1024 && offset >= 1024 * 1024UL)
        *static_cast<unsigned char *>(into) ^= 1U;
    return code;
}

} // namespace

void overrideCommands(cl_icd_dispatch &calls)
{
    commands().below = calls;

    calls.clEnqueueReadBuffer = readBuffer;
    calls.clSetKernelArg = noteArgument;
    calls.clSetKernelArgSVMPointer = noteSvmArgument;
    calls.clEnqueueNDRangeKernel = launchCommand;
    calls.clReleaseEvent = releaseEvent;
}

} // namespace quirks
