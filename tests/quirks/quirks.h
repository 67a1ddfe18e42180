#pragma once

#define CL_TARGET_OPENCL_VERSION 300
#include <CL/cl_layer.h>

#include <cstdint>
#include <optional>
#include <string>

// An OpenCL layer that makes PoCL misbehave as real drivers do. QUIRKS holds words and NAME=VALUE
// pairs with spaces between them; tests/quirks/README.md lists them.
namespace quirks {

std::optional<std::string> text(const std::string &name);
std::optional<std::uint64_t> number(const std::string &name);
inline bool has(const std::string &name)
{
    return text(name).has_value();
}

// The driver below.
const cl_icd_dispatch &real();

void overrideIdentity(cl_icd_dispatch &calls);
void overrideMemory(cl_icd_dispatch &calls);

void overrideContexts(cl_icd_dispatch &calls);
// These go on top of what is in `calls` already.
void overrideCommands(cl_icd_dispatch &calls);
void overrideSvm(cl_icd_dispatch &calls);
void overrideBrokenCalls(cl_icd_dispatch &calls);

void leakAfterRelease(std::uint64_t size);
// What still counts against the device's total.
std::uint64_t bytesLeaked();

[[noreturn]] void hang();
std::string kernelName(cl_kernel kernel);
std::uint64_t bytesHeld();
// With what other programs hold, and without what `vram=` has sent to the host.
std::uint64_t videoMemoryUsed();
// Writes that into the file that `counter=` names, as amdgpu shows it in sysfs.
void updateCounter();

} // namespace quirks
