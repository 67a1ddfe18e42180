#pragma once

#include "model/bytes.h"
#include "model/kinds.h"

#include <string>

namespace clmemlab {

enum class Vendor : std::uint16_t { Amd = 0x1002, Nvidia = 0x10de, Intel = 0x8086 };

enum class DeviceType : std::uint8_t { Gpu, Accelerator, Cpu };

constexpr auto namesOf(DeviceType)
{
    return names("gpu", "accelerator", "cpu");
}

// Whose OpenCL driver it is. The vendor id does not tell: rusticl reports the hardware's.
enum class DriverFamily : std::uint8_t { Other, Nvidia, Amd, IntelGpu, IntelCpu, Pocl };

// What a driver says about a device. None of it is taken on trust.
struct Device
{
    std::string name{};
    std::string vendor{};
    std::uint32_t vendorId = 0;
    DeviceType type = DeviceType::Cpu;
    std::string version{}; // "OpenCL 3.0 ..."
    std::string driver{};
    std::string driverBuild{}; // its library's build id, which tells builds of one version apart
    std::string platform{};
    std::string loader{};              // the libOpenCL that led to it
    std::vector<std::string> layers{}; // the libraries that the loader put in between
    std::string pciAddress{};          // "0000:01:00.0", or empty
    Bytes globalSize{};
    Bytes maxAllocation{};
    Bytes cacheSize{};
    Bytes cacheLine{};
    Bytes localSize{};
    Bytes constantSize{};
    Bytes baseAlignment{};
    std::uint32_t addressBits = 64;
    std::uint32_t computeUnits = 1;
    bool unifiedMemory = false;
    std::optional<bool> ownMemory{}; // where the kernel's driver knows better than `unifiedMemory`
    bool errorCorrection = false;
    std::vector<MemoryKind> kinds{};
    std::vector<std::string> extensions{}; // only those that clmemlab can use

    bool operator==(const Device &) const = default;
};

bool supports(const Device &device, MemoryKind kind);

DriverFamily familyOf(const Device &device);

// Whether the device has memory of its own, apart from the host's.
bool isDiscrete(const Device &device);

// A working set from this size up is taken to be in no cache. Devices under-report theirs.
Bytes beyondCaches(const Device &device);

// 120 for OpenCL 1.2, 300 for 3.0; 0 when the text is not in the specification's form.
int openClVersion(const std::string &version);

// The least that the specification lets this device report as its largest allocation.
Bytes specificationFloor(const Device &device);

// The largest single allocation that the device claims. System SVM is plain host memory: no claim.
std::optional<Bytes> reportedMaximum(const Device &device, MemoryKind kind);

} // namespace clmemlab
