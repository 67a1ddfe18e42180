#pragma once

#include "model/device.h"

namespace clmemlab {

// A vendor's way past its own limit on one buffer. A program has to ask for it.
struct LargeBuffers
{
    const char *variable = ""; // a switch of the worker's own: with 1, it asks
    const char *name = "";     // of the flag or the property
    std::uint64_t flag = 0;
    std::uint64_t property = 0; // for clCreateBufferWithProperties
    const char *option = "";    // for every kernel

    [[nodiscard]] std::string setting() const { return std::string(variable) + "=1"; }
};

constexpr LargeBuffers intelLargeBuffers{.variable = "CLMEMLAB_INTEL_LARGE_BUFFERS",
                                         .name = "CL_MEM_ALLOW_UNRESTRICTED_SIZE_INTEL",
                                         .flag = 1U << 23U,
                                         .option = " -cl-intel-greater-than-4GB-buffer-required"};

constexpr const char *qualcommExtension = "cl_qcom_large_buffer";
constexpr LargeBuffers qualcommLargeBuffers{.variable = "CLMEMLAB_QCOM_LARGE_BUFFERS",
                                            .name = "CL_LARGE_BUFFER_QCOM (cl_qcom_large_buffer)",
                                            .property = 0x41A6,
                                            .option = " -qcom-enable-large-buffer"};

// Any other driver refuses Intel's flag, also rusticl on Intel's hardware.
inline std::optional<LargeBuffers> largeBuffersOf(const Device &device)
{
    if (familyOf(device) == DriverFamily::IntelGpu)
        return intelLargeBuffers;
    if (std::ranges::count(device.extensions, qualcommExtension) > 0)
        return qualcommLargeBuffers;
    return std::nullopt;
}

} // namespace clmemlab
