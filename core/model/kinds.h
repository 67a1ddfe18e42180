#pragma once

#include "model/names.h"

#include <cstdint>

// The kinds of memory. All that differs between them is in factsOf().
namespace clmemlab {

enum class MemoryKind : std::uint8_t {
    Buffer,
    AllocHostPtr,
    UseHostPtr,
    SvmCoarse,
    SvmFine,
    SvmSystem
};

// Which calls read, write and map it.
enum class KindFamily : std::uint8_t { Buffer, Svm };

// Where it is on a device that has memory of its own.
enum class Home : std::uint8_t {
    Device,
    Both,          // on the device, with its place kept on the host
    DriversChoice, // meant for the host, but some drivers put it on the device
    Host
};

struct KindFacts
{
    std::string_view name{};
    KindFamily family = KindFamily::Buffer;
    Home home = Home::Device;
    bool needsMap = true;   // before the host may touch it
    bool overPages = false; // the program brings the host memory
    const char *call = "";  // that makes it; empty where the driver has no part in that
    std::string_view flagName{};
    std::uint64_t flag = 0;
    std::string_view capabilityName{}; // in CL_DEVICE_SVM_CAPABILITIES; every device has the others
    std::uint64_t capability = 0;
    std::string_view grain{}; // what tells it from the other kinds of SVM
    std::size_t look = 0;     // which style it has in every plot
    const char *explanation = "";
};

// A kind that is missing here is a compiler warning, and so fails the build of the tests.
constexpr KindFacts factsOf(MemoryKind kind)
{
    switch (kind) {
    case MemoryKind::Buffer:
        return {.name = "buffer",
                .call = "clCreateBuffer",
                .explanation = translatable("catalogue", "A plain buffer from clCreateBuffer.")};
    case MemoryKind::AllocHostPtr:
        return {
            .name = "alloc-host-ptr",
            .home = Home::DriversChoice,
            .call = "clCreateBuffer",
            .flagName = "CL_MEM_ALLOC_HOST_PTR",
            .flag = 1U << 4U,
            .look = 1,
            .explanation = translatable(
                "catalogue",
                "A buffer that the driver allocates for the host to map (CL_MEM_ALLOC_HOST_PTR).")};
    case MemoryKind::UseHostPtr:
        return {.name = "use-host-ptr",
                .home = Home::DriversChoice,
                .overPages = true,
                .call = "clCreateBuffer",
                .flagName = "CL_MEM_USE_HOST_PTR",
                .flag = 1U << 3U,
                .look = 2,
                .explanation = translatable(
                    "catalogue", "A buffer over the program's own memory (CL_MEM_USE_HOST_PTR).")};
    case MemoryKind::SvmCoarse:
        return {
            .name = "svm-coarse",
            .family = KindFamily::Svm,
            .home = Home::Both,
            .call = "clSVMAlloc",
            .capabilityName = "COARSE_GRAIN_BUFFER",
            .capability = 1U << 0U,
            .grain = "coarse",
            .look = 3,
            .explanation = translatable(
                "catalogue", "Shared virtual memory from clSVMAlloc, which the host must map.")};
    case MemoryKind::SvmFine:
        return {.name = "svm-fine",
                .family = KindFamily::Svm,
                .home = Home::DriversChoice,
                .needsMap = false,
                .call = "clSVMAlloc",
                .flagName = "CL_MEM_SVM_FINE_GRAIN_BUFFER",
                .flag = 1U << 10U,
                .capabilityName = "FINE_GRAIN_BUFFER",
                .capability = 1U << 1U,
                .grain = "fine",
                .look = 4,
                .explanation = translatable(
                    "catalogue", "Shared virtual memory that the host uses without mapping it.")};
    case MemoryKind::SvmSystem:
        return {.name = "svm-system",
                .family = KindFamily::Svm,
                .home = Home::Host,
                .needsMap = false,
                .overPages = true,
                .capabilityName = "FINE_GRAIN_SYSTEM",
                .capability = 1U << 2U,
                .grain = "system",
                .look = 5,
                .explanation =
                    translatable("catalogue", "Plain host memory, handed to a kernel as it is.")};
    }
    return {};
}

constexpr auto namesOf(MemoryKind)
{
    return namesFromFacts<MemoryKind>();
}

constexpr bool isSvm(MemoryKind kind)
{
    return factsOf(kind).family == KindFamily::Svm;
}

// The driver neither makes nor frees it, so its limits do not apply.
constexpr bool isPlainHostMemory(MemoryKind kind)
{
    return factsOf(kind).home == Home::Host;
}

} // namespace clmemlab
