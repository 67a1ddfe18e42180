// One call that moves data goes wrong, in a way and under a condition that the settings give.

#include "quirks.h"

#include <algorithm>
#include <chrono>
#include <csignal>
#include <functional>
#include <map>
#include <sys/uio.h>
#include <thread>
#include <unistd.h>
#include <vector>

namespace quirks {

namespace {

struct Below
{
    cl_icd_dispatch calls{};
    std::map<const char *, std::size_t> svm;
    std::uint64_t count = 0;
    // What was handed out in place of a mapping.
    std::map<void *, std::pair<void *, std::vector<char>>> copies;
};

Below &under()
{
    static Below state;
    return state;
}

struct Move
{
    std::string name{};
    std::size_t offset = 0;
    std::size_t size = 0;
    const void *host = nullptr;
    cl_mem buffer = nullptr;
    std::string form{}; // "nonblocking", "pattern-16" and so on
};

template <typename T>
T factOf(cl_mem buffer, cl_mem_info name)
{
    T value{};
    if (buffer)
        real().clGetMemObjectInfo(buffer, name, sizeof(std::uintptr_t), static_cast<void *>(&value),
                                  nullptr);
    return value;
}

// The kernel finds out without a crash.
bool isReadOnly(const void *address)
{
    char byte = address ? *static_cast<const char *>(address) : '\0';
    const iovec from{&byte, 1};
    const iovec to{const_cast<void *>(address), 1};
    return address != nullptr && process_vm_writev(getpid(), &from, 1, &to, 1, 0) != 1;
}

bool meetsCondition(const Move &move)
{
    const std::string when = text("when").value_or("");
    if (when == "offset")
        return move.offset >= number("offset").value_or(1);
    if (when == "odd")
        return move.size % 4 != 0;
    if (when == "unaligned")
        return reinterpret_cast<std::uintptr_t>(move.host) % 4 != 0;
    if (when == "sub-buffer")
        return factOf<cl_mem>(move.buffer, CL_MEM_ASSOCIATED_MEMOBJECT) != nullptr;
    if (when == "large-buffer")
        return factOf<std::size_t>(move.buffer, CL_MEM_SIZE) >= number("buffer");
    if (when == "host-pointer")
        return factOf<void *>(move.buffer, CL_MEM_HOST_PTR) != nullptr;
    if (when == "read-only")
        return isReadOnly(move.host);
    return when.empty() || when == move.form;
}

bool isBroken(const Move &move)
{
    const bool isNamed =
        (',' + text("broken").value_or("") + ',').find(',' + move.name + ',') != std::string::npos;
    return isNamed && move.size >= number("from").value_or(0)
           && move.size <= number("up-to").value_or(move.size) && meetsCondition(move)
           && ++under().count % number("every").value_or(1) == 0;
}

// `call` takes an offset and a size.
cl_int perform(const Move &move, const std::function<cl_int(std::size_t, std::size_t)> &call)
{
    if (!isBroken(move))
        return call(move.offset, move.size);
    const std::string how = text("how").value_or("nothing");
    // LLVM's handler would return from a signal that no instruction repeats.
    if (how == "crash" && std::signal(SIGSEGV, SIG_DFL) != SIG_ERR)
        static_cast<void>(std::raise(SIGSEGV));
    if (how == "hang")
        hang();
    if (how == "refuse")
        return CL_OUT_OF_RESOURCES;
    if (how == "retain")
        real().clRetainMemObject(move.buffer);
    if (how == "retain" || how == "elsewhere" || how == "stale")
        return call(move.offset, move.size);
    if (how == "short")
        return call(move.offset, number("moves").value_or(move.size / 4 * 4));
    if (how == "long")
        return call(move.offset, (move.size + 3) / 4 * 4);
    return how == "no-offset" ? call(0, move.size) : CL_SUCCESS;
}

std::string formOf(cl_bool blocking)
{
    return blocking ? "" : "nonblocking";
}

cl_int brokenRead(cl_command_queue queue, cl_mem buffer, cl_bool blocking, size_t offset,
                  size_t size, void *into, cl_uint waits, const cl_event *waitList, cl_event *event)
{
    const auto start = std::chrono::steady_clock::now();
    const cl_int code = perform(
        {"read", offset, size, into, buffer, formOf(blocking)}, [&](size_t at, size_t count) {
            return under().calls.clEnqueueReadBuffer(queue, buffer, blocking, at, count, into,
                                                     waits, waitList, event);
        });
    if (size > 65536
        && reinterpret_cast<std::uintptr_t>(into) % number("slow-unless-aligned").value_or(1) != 0)
        std::this_thread::sleep_for((std::chrono::steady_clock::now() - start) * 11);
    return code;
}

cl_int brokenWrite(cl_command_queue queue, cl_mem buffer, cl_bool blocking, size_t offset,
                   size_t size, const void *from, cl_uint waits, const cl_event *waitList,
                   cl_event *event)
{
    return perform({"write", offset, size, from, buffer, formOf(blocking)},
                   [&](size_t at, size_t count) {
                       return under().calls.clEnqueueWriteBuffer(queue, buffer, blocking, at, count,
                                                                 from, waits, waitList, event);
                   });
}

cl_int brokenFill(cl_command_queue queue, cl_mem buffer, const void *pattern, size_t patternSize,
                  size_t offset, size_t size, cl_uint waits, const cl_event *waitList,
                  cl_event *event)
{
    return perform(
        {"fill", offset, size, nullptr, buffer, "pattern-" + std::to_string(patternSize)},
        [&](size_t at, size_t count) {
            return under().calls.clEnqueueFillBuffer(queue, buffer, pattern, patternSize, at, count,
                                                     waits, waitList, event);
        });
}

cl_int brokenCopy(cl_command_queue queue, cl_mem from, cl_mem to, size_t fromOffset, size_t offset,
                  size_t size, cl_uint waits, const cl_event *waitList, cl_event *event)
{
    return perform({"copy", offset, size, nullptr, to, from == to ? "within" : ""},
                   [&](size_t at, size_t count) {
                       return under().calls.clEnqueueCopyBuffer(queue, from, to, fromOffset, at,
                                                                count, waits, waitList, event);
                   });
}

// Its offset is the region's origin, which `no-offset` drops.
cl_int performRect(const char *name, const size_t *origin, const size_t *region,
                   const std::function<cl_int(const size_t *)> &call, const std::string &form = {})
{
    const std::array<size_t, 3> nowhere{};
    return perform({name, origin[0] + origin[1] + origin[2], region[0] * region[1] * region[2],
                    nullptr, nullptr, form},
                   [&](size_t at, size_t) { return call(at == 0 ? nowhere.data() : origin); });
}

template <typename... Rest>
cl_int brokenReadRect(cl_command_queue queue, cl_mem buffer, cl_bool blocking, const size_t *origin,
                      const size_t *hostOrigin, const size_t *region, Rest... rest)
{
    return performRect("read-rect", origin, region, [&](const size_t *at) {
        return real().clEnqueueReadBufferRect(queue, buffer, blocking, at, hostOrigin, region,
                                              rest...);
    });
}

template <typename... Rest>
cl_int brokenWriteRect(cl_command_queue queue, cl_mem buffer, cl_bool blocking,
                       const size_t *origin, const size_t *hostOrigin, const size_t *region,
                       Rest... rest)
{
    return performRect("write-rect", origin, region, [&](const size_t *at) {
        return real().clEnqueueWriteBufferRect(queue, buffer, blocking, at, hostOrigin, region,
                                               rest...);
    });
}

template <typename... Rest>
cl_int brokenCopyRect(cl_command_queue queue, cl_mem from, cl_mem to, const size_t *fromOrigin,
                      const size_t *origin, const size_t *region, Rest... rest)
{
    return performRect(
        "copy-rect", origin, region,
        [&](const size_t *at) {
            return real().clEnqueueCopyBufferRect(queue, from, to, fromOrigin, at, region, rest...);
        },
        from == to ? "within" : "");
}

void *brokenMap(cl_command_queue queue, cl_mem buffer, cl_bool blocking, cl_map_flags flags,
                size_t offset, size_t size, cl_uint waits, const cl_event *waitList,
                cl_event *event, cl_int *code)
{
    void *mapped = nullptr;
    const Move move{"map",   offset, size,
                    nullptr, buffer, flags == CL_MAP_WRITE_INVALIDATE_REGION ? "invalidate" : ""};
    *code = perform(move, [&](size_t at, size_t count) {
        mapped = real().clEnqueueMapBuffer(queue, buffer, blocking, flags, at, count, waits,
                                           waitList, event, code);
        return *code;
    });
    if (!mapped || (text("how") != "elsewhere" && text("how") != "stale") || !isBroken(move))
        return mapped;
    std::vector<char> copy(size);
    if (text("how") == "elsewhere")
        std::copy_n(static_cast<char *>(mapped), size, copy.data());
    void *handedOut = copy.data();
    under().copies[handedOut] = {mapped, std::move(copy)};
    return handedOut;
}

cl_int brokenUnmap(cl_command_queue queue, cl_mem buffer, void *mapped, cl_uint waits,
                   const cl_event *waitList, cl_event *event)
{
    if (const auto entry = under().copies.extract(mapped)) {
        mapped = entry.mapped().first;
        std::ranges::copy(entry.mapped().second, static_cast<char *>(mapped));
    }
    return perform(
        {"unmap", 0, 0, nullptr, buffer, waits > 0 ? "wait-list" : ""}, [&](size_t, size_t) {
            return real().clEnqueueUnmapMemObject(queue, buffer, mapped, waits, waitList, event);
        });
}

template <typename... Rest>
cl_int brokenMigrate(Rest... rest)
{
    return perform({"migrate"},
                   [&](size_t, size_t) { return real().clEnqueueMigrateMemObjects(rest...); });
}

cl_mem brokenSubBuffer(cl_mem parent, cl_mem_flags flags, cl_buffer_create_type type,
                       const void *info, cl_int *code)
{
    const auto *part = static_cast<const cl_buffer_region *>(info);
    cl_mem made = nullptr;
    *code = perform({"sub-buffer", part->origin, part->size}, [&](size_t at, size_t count) {
        const cl_buffer_region changed{at, count};
        made = real().clCreateSubBuffer(parent, flags, type, &changed, code);
        return *code;
    });
    return made;
}

cl_mem brokenCreate(cl_context context, cl_mem_flags flags, size_t size, void *host, cl_int *code)
{
    if ((flags & CL_MEM_COPY_HOST_PTR) == 0)
        return under().calls.clCreateBuffer(context, flags, size, host, code);
    bool copies = false;
    *code = perform({"create", 0, size, host}, [&](size_t, size_t) {
        copies = true;
        return CL_SUCCESS;
    });
    if (*code != CL_SUCCESS)
        return nullptr;
    return under().calls.clCreateBuffer(context, copies ? flags : flags ^ CL_MEM_COPY_HOST_PTR,
                                        size, copies ? host : nullptr, code);
}

void *notedSvmAlloc(cl_context context, cl_svm_mem_flags flags, size_t size, cl_uint alignment)
{
    void *memory = under().calls.clSVMAlloc(context, flags, size, alignment);
    under().svm[static_cast<const char *>(memory)] = size;
    return memory;
}

void notedSvmFree(cl_context context, void *memory)
{
    under().svm.erase(static_cast<const char *>(memory));
    under().calls.clSVMFree(context, memory);
}

bool isInSvm(const void *address)
{
    const auto *byte = static_cast<const char *>(address);
    const auto after = under().svm.upper_bound(byte);
    return after != under().svm.begin()
           && byte < std::prev(after)->first + std::prev(after)->second;
}

cl_int brokenSvmCopy(cl_command_queue queue, cl_bool blocking, void *to, const void *from,
                     size_t size, cl_uint waits, const cl_event *waitList, cl_event *event)
{
    const char *name = !isInSvm(from) ? "svm-up" : !isInSvm(to) ? "svm-down" : "svm-copy";
    return perform({name, 0, size, isInSvm(from) ? to : from, nullptr, formOf(blocking)},
                   [&](size_t, size_t count) {
                       return under().calls.clEnqueueSVMMemcpy(queue, blocking, to, from, count,
                                                               waits, waitList, event);
                   });
}

} // namespace

void overrideBrokenCalls(cl_icd_dispatch &calls)
{
    under().calls = calls;
    calls.clCreateBuffer = brokenCreate;
    calls.clCreateSubBuffer = brokenSubBuffer;
    calls.clEnqueueReadBuffer = brokenRead;
    calls.clEnqueueWriteBuffer = brokenWrite;
    calls.clEnqueueFillBuffer = brokenFill;
    calls.clEnqueueCopyBuffer = brokenCopy;
    calls.clEnqueueReadBufferRect = brokenReadRect;
    calls.clEnqueueWriteBufferRect = brokenWriteRect;
    calls.clEnqueueCopyBufferRect = brokenCopyRect;
    calls.clEnqueueMapBuffer = brokenMap;
    calls.clEnqueueUnmapMemObject = brokenUnmap;
    calls.clEnqueueMigrateMemObjects = brokenMigrate;
    calls.clSVMAlloc = notedSvmAlloc;
    calls.clSVMFree = notedSvmFree;
    calls.clEnqueueSVMMemcpy = brokenSvmCopy;
}

} // namespace quirks
