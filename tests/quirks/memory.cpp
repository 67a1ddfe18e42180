// What goes wrong with allocations and with the kernels that use them.
#include "quirks.h"

#include <array>
#include <iostream>
#include <map>
#include <random>
#include <thread>
#include <utility>

#include <sys/mman.h>
#include <unistd.h>

namespace quirks {
namespace {

constexpr cl_mem_flags intelsFlag = 1U << 23U;

struct Allocation
{
    std::uint64_t size = 0;
    bool doomed = false; // fails at first use
    std::uint64_t heldBefore = 0;
    bool onHost = false;
    bool flipped = false;
    bool dud = false; // kernels on it do nothing
};

struct State
{
    std::map<const void *, Allocation> allocations;
    std::map<cl_kernel, cl_mem> firstArgument;
    std::mt19937_64 random{number("seed").value_or(1)};
    bool poisoned = false;
    bool disturbed = false;
    bool builtForLarge = false;
    bool askedForLarge = false;
    std::uint64_t largeOnes = 0;
};

State &state()
{
    static State all;
    return all;
}

bool isTooLarge(std::uint64_t size)
{
    const std::uint64_t drift = has("drift") ? state().random() % number("drift").value_or(1) : 0;
    const bool hasWall = has("wall") && !(state().askedForLarge && state().builtForLarge);

    return (hasWall && size + drift > number("wall"))
           || (has("total") && bytesHeld() + bytesLeaked() + size > number("total"))
           || (has("most-buffers") && state().allocations.size() >= number("most-buffers"));
}

// Does what `then` says. What it returns is the error of the call.
cl_int misbehave()
{
    const std::string action = text("then").value_or("refuse");
    if (action == "abort") {
        std::cerr << "/home/someone/driver/heap.c:12: out of device memory\n";
        std::abort();
    }
    if (action == "hang")
        hang();
    state().poisoned = action == "poison";
    return CL_MEM_OBJECT_ALLOCATION_FAILURE;
}

// The same pages again and again. They stay mapped, which a test can afford.
void *wrappingPages(std::size_t size, std::size_t period)
{
    const int file = memfd_create("wrap", 0);
    auto *start = static_cast<char *>(
        mmap(nullptr, size + period, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0));
    bool mapped = ftruncate(file, static_cast<off_t>(period)) == 0;
    for (std::size_t at = 0; at < size; at += period)
        mapped =
            mapped
            && mmap(start + at, period, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_FIXED, file, 0)
                   != MAP_FAILED;
    close(file);
    return mapped ? start : nullptr;
}

cl_mem createBuffer(cl_context context, cl_mem_flags flags, size_t size, void *host, cl_int *code)
{
    if (has("chatter"))
        std::cout << "allocating " << size << " bytes \xff\x01\n";
    if (size == number("abort-at"))
        std::abort();
    if (size == number("hang-on-second") && bytesHeld() >= size)
        hang();
    state().askedForLarge |= (flags & intelsFlag) != 0;
    const bool isEverySecond =
        size >= number("every-second").value_or(~std::uint64_t{0}) && ++state().largeOnes % 2 == 0;
    const bool tooLarge = isTooLarge(size) || (isEverySecond && has("then"));
    if (state().poisoned || (tooLarge && !has("late"))) {
        *code = state().poisoned ? CL_OUT_OF_RESOURCES : misbehave();
        return nullptr;
    }
    if (host && reinterpret_cast<std::uintptr_t>(host) % number("zero-copy-from").value_or(1) != 0)
        flags ^= CL_MEM_USE_HOST_PTR | CL_MEM_COPY_HOST_PTR;
    const bool isLarge = (flags & intelsFlag) != 0 && state().builtForLarge;
    flags &= ~intelsFlag;
    if (const auto period = number("wrap"); period && size > *period && !host && !isLarge) {
        flags = CL_MEM_READ_WRITE | CL_MEM_USE_HOST_PTR;
        host = wrappingPages(size, *period);
    }
    cl_mem buffer = real().clCreateBuffer(context, flags, size, host, code);
    const bool onHost = has("vram")
                        && ((flags & (CL_MEM_USE_HOST_PTR | CL_MEM_ALLOC_HOST_PTR)) != 0
                            || videoMemoryUsed() + size > number("vram"));
    if (buffer)
        state().allocations[buffer] = {.size = size,
                                       .doomed = tooLarge,
                                       .heldBefore = bytesHeld(),
                                       .onHost = onHost,
                                       .dud = isEverySecond};
    updateCounter();
    return buffer;
}

cl_mem createWithProperties(cl_context context, const cl_mem_properties *properties,
                            cl_mem_flags flags, size_t size, void *host, cl_int *code)
{
    constexpr cl_mem_properties qualcommsProperty = 0x41A6;
    state().askedForLarge = has("qcom") && properties[0] == qualcommsProperty && properties[1] == 1;
    return createBuffer(context, flags, size, host, code);
}

cl_int releaseBuffer(cl_mem buffer)
{
    if (text("leak") == "")
        return CL_SUCCESS;
    if (has("abort-on-release") && state().allocations[buffer].size >= number("abort-on-release"))
        std::abort();
    leakAfterRelease(state().allocations[buffer].size);
    state().allocations.erase(buffer);
    updateCounter();
    return real().clReleaseMemObject(buffer);
}

cl_int build(cl_program program, cl_uint count, const cl_device_id *devices, const char *options,
             void(CL_CALLBACK *notify)(cl_program, void *), void *data)
{
    const std::string all = options;
    const std::size_t vendors = all.find(
        has("qcom") ? "-qcom-enable-large-buffer" : "-cl-intel-greater-than-4GB-buffer-required");
    state().builtForLarge = vendors != std::string::npos;
    return real().clBuildProgram(program, count, devices, all.substr(0, vendors).c_str(), notify,
                                 data);
}

void *svmAlloc(cl_context context, cl_svm_mem_flags flags, size_t size, cl_uint alignment)
{
    void *memory = has("no-svm") || isTooLarge(size)
                       ? nullptr
                       : real().clSVMAlloc(context, flags, size, alignment);
    if (memory)
        state().allocations[memory] = {size};
    return memory;
}

void svmFree(cl_context context, void *memory)
{
    state().allocations.erase(memory);
    real().clSVMFree(context, memory);
}

cl_int setArgument(cl_kernel kernel, cl_uint index, size_t size, const void *value)
{
    if (index == 0 && value && size == sizeof(cl_mem))
        state().firstArgument[kernel] = *static_cast<const cl_mem *>(value);
    return real().clSetKernelArg(kernel, index, size, value);
}

void flipBit(cl_command_queue queue, cl_mem buffer, std::uint64_t offset)
{
    std::uint8_t byte = 0;
    real().clEnqueueReadBuffer(queue, buffer, CL_TRUE, offset, 1, &byte, 0, nullptr, nullptr);
    byte ^= 0x10U;
    real().clEnqueueWriteBuffer(queue, buffer, CL_TRUE, offset, 1, &byte, 0, nullptr, nullptr);
}

bool isSlow(const Allocation &allocation)
{
    // A neighbour that arrives at some total, and stays.
    state().disturbed |= has("neighbour-at") && bytesHeld() > number("neighbour-at");
    return state().disturbed || (has("slow-above") && bytesHeld() > number("slow-above"))
           || (has("spill-above")
               && allocation.heldBefore + allocation.size > number("spill-above"));
}

// As if the newest allocation were given part of the oldest large one.
void overwriteOldData(cl_command_queue queue, const Allocation &newest)
{
    if (!has("overwrite-above") || newest.heldBefore + newest.size <= number("overwrite-above"))
        return;
    const std::array<char, 4096> zeros{};
    for (const auto &[handle, old] : state().allocations)
        if (&old != &newest && old.size >= 1U << 20U && old.heldBefore < 1U << 20U)
            real().clEnqueueWriteBuffer(queue, static_cast<cl_mem>(const_cast<void *>(handle)),
                                        CL_TRUE, 65536, zeros.size(), zeros.data(), 0, nullptr,
                                        nullptr);
}

cl_int profilingInfo(cl_event event, cl_profiling_info name, size_t room, void *value, size_t *size)
{
    const cl_int code = real().clGetEventProfilingInfo(event, name, room, value, size);
    auto &time = *static_cast<cl_ulong *>(value);
    time = time * number("clock-times").value_or(1) / number("clock-over").value_or(1);
    if (has("clock-backwards"))
        time = ~time;
    return code;
}

cl_int launch(cl_command_queue queue, cl_kernel kernel, cl_uint dimensions, const size_t *offset,
              const size_t *global, const size_t *local, cl_uint waits, const cl_event *waitList,
              cl_event *event)
{
    cl_mem buffer = state().firstArgument[kernel];
    static Allocation unknown;
    unknown = {};
    Allocation &allocation =
        state().allocations.contains(buffer) ? state().allocations[buffer] : unknown;
    if (state().poisoned)
        return CL_OUT_OF_RESOURCES;
    if (allocation.doomed)
        return misbehave();
    overwriteOldData(queue, allocation);
    if (allocation.dud || (has("skip") && allocation.size > number("skip")))
        return real().clEnqueueMarkerWithWaitList(queue, waits, waitList, event);
    if (const auto bad = number("flip");
        bad && *bad < allocation.size && kernelName(kernel) == text("flip-before").value_or("check")
        && !std::exchange(allocation.flipped, true))
        flipBit(queue, buffer, *bad);
    const auto start = std::chrono::steady_clock::now();
    const cl_int code = real().clEnqueueNDRangeKernel(queue, kernel, dimensions, offset, global,
                                                      local, waits, waitList, event);
    if (isSlow(allocation)) {
        real().clFinish(queue);
        std::this_thread::sleep_for((std::chrono::steady_clock::now() - start) * 9);
    }
    return code;
}

} // namespace

void hang()
{
    while (true)
        pause();
}

std::string kernelName(cl_kernel kernel)
{
    std::array<char, 64> name{};
    real().clGetKernelInfo(kernel, CL_KERNEL_FUNCTION_NAME, name.size(), name.data(), nullptr);
    return name.data();
}

std::uint64_t bytesHeld()
{
    std::uint64_t total = 0;
    for (const auto &[handle, allocation] : state().allocations)
        total += allocation.size;
    return total;
}

std::uint64_t videoMemoryUsed()
{
    std::uint64_t total = number("others").value_or(0) + bytesLeaked();
    for (const auto &[handle, allocation] : state().allocations)
        total += allocation.onHost ? 0 : allocation.size;
    return total;
}

void overrideMemory(cl_icd_dispatch &calls)
{
    calls.clCreateBuffer = createBuffer;
    calls.clBuildProgram = build;
    calls.clCreateBufferWithProperties = createWithProperties;
    calls.clReleaseMemObject = releaseBuffer;
    calls.clSVMAlloc = svmAlloc;
    calls.clSVMFree = svmFree;
    calls.clSetKernelArg = setArgument;
    calls.clEnqueueNDRangeKernel = launch;
    calls.clGetEventProfilingInfo = profilingInfo;
}

} // namespace quirks
