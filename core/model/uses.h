#pragma once

#include "model/kinds.h"

namespace clmemlab {

// The things that a program does with memory, each of which a driver can get wrong by itself.
enum class Use : std::uint8_t {
    Create,
    Addressing,
    Map,
    Read,
    Write,
    ReadRect,
    WriteRect,
    Fill,
    Copy,
    CopyRect,
    Migrate,
    SvmCopy,
    SubBuffer,
};

struct UseFacts
{
    std::string_view name{};
    // Empty where that family of memory has no such use.
    std::string_view onBuffers{};
    std::string_view onSvm{};
    bool needsHostMemory = false;
    bool isRect = false;
};

constexpr UseFacts factsOf(Use use)
{
    switch (use) {
    case Use::Create: return {"create", "clCreateBuffer", "clSVMAlloc"};
    case Use::Addressing: return {"addressing", "clEnqueueNDRangeKernel", "clEnqueueNDRangeKernel"};
    case Use::Map: return {"map", "clEnqueueMapBuffer", "clEnqueueSVMMap"};
    case Use::Read: return {"read", "clEnqueueReadBuffer", "clEnqueueSVMMemcpy", true};
    case Use::Write: return {"write", "clEnqueueWriteBuffer", "clEnqueueSVMMemcpy", true};
    case Use::ReadRect: return {"read_rect", "clEnqueueReadBufferRect", "", true, true};
    case Use::WriteRect: return {"write_rect", "clEnqueueWriteBufferRect", "", true, true};
    case Use::Fill: return {"fill", "clEnqueueFillBuffer", "clEnqueueSVMMemFill"};
    case Use::Copy: return {"copy", "clEnqueueCopyBuffer", "clEnqueueSVMMemcpy"};
    case Use::CopyRect: return {"copy_rect", "clEnqueueCopyBufferRect", "", false, true};
    case Use::Migrate: return {"migrate", "clEnqueueMigrateMemObjects", "clEnqueueSVMMigrateMem"};
    case Use::SvmCopy: return {"svm_copy", "", "clEnqueueSVMMemcpy", true};
    case Use::SubBuffer: return {"sub_buffer", "clCreateSubBuffer", ""};
    }
    return {};
}

constexpr auto namesOf(Use)
{
    return namesFromFacts<Use>();
}

constexpr std::string_view functionOf(Use use, MemoryKind kind)
{
    return isSvm(kind) ? factsOf(use).onSvm : factsOf(use).onBuffers;
}

// The host's end of a read or a write.
enum class HostSide : std::uint8_t {
    Pageable,  // aligned as malloc's memory is
    Pinned,    // a mapped CL_MEM_ALLOC_HOST_PTR buffer
    Unaligned, // pageable, at an odd address
};

constexpr auto namesOf(HostSide)
{
    return names("pageable", "pinned", "unaligned");
}

} // namespace clmemlab
