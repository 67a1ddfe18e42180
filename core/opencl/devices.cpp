#include "opencl/devices.h"

#include "host/buildid.h"
#include "host/gpus.h"
#include "host/nvml.h"
#include "opencl/context.h"
#include "opencl/info.h"

#include <CL/cl_icd.h>

#include <cstdio>

namespace clmemlab::opencl {
namespace {

// Vendor queries that not every version of the headers has.
constexpr cl_device_info nvidiaPciBus = 0x4008;
constexpr cl_device_info nvidiaPciSlot = 0x4009;
constexpr cl_device_info nvidiaPciDomain = 0x400A;
constexpr cl_device_info amdTopology = 0x4037;
constexpr cl_device_info amdBoardName = 0x4038;
constexpr cl_device_info amdFreeKibibytes = 0x4039;

struct Found
{
    cl_platform_id platform;
    cl_device_id device;
};

std::vector<Found> findDevices(Link &link)
{
    const Queue calls{.link = &link};
    constexpr cl_uint most = 256;
    std::array<cl_platform_id, most> platforms{};
    cl_uint platformCount = 0;
    calls.run({"clGetPlatformIDs"},
              [&] { return clGetPlatformIDs(most, platforms.data(), &platformCount); });

    std::vector<Found> found;
    for (cl_platform_id platform : std::span(platforms).first(std::min(platformCount, most))) {
        std::array<cl_device_id, most> devices{};
        cl_uint count = 0;
        calls.run({"clGetDeviceIDs"}, [&] {
            const cl_int code =
                clGetDeviceIDs(platform, CL_DEVICE_TYPE_ALL, most, devices.data(), &count);
            return code == CL_DEVICE_NOT_FOUND ? CL_SUCCESS : code;
        });
        for (cl_device_id device : std::span(devices).first(std::min(count, most)))
            found.push_back({platform, device});
    }
    link.announce({"clGetDeviceInfo"});
    return found;
}

bool hasExtension(cl_device_id id, const char *name)
{
    return textOf(clGetDeviceInfo, id, cl_device_info{CL_DEVICE_EXTENSIONS}).find(name)
           != std::string::npos;
}

std::optional<cl_device_pci_bus_info_khr> pciPlace(cl_device_id id)
{
    if (hasExtension(id, "cl_khr_pci_bus_info"))
        return deviceValue<cl_device_pci_bus_info_khr>(id, CL_DEVICE_PCI_BUS_INFO_KHR);
    if (hasExtension(id, "cl_nv_device_attribute_query")) {
        const auto number = [&](cl_device_info name) {
            return deviceValue<cl_uint>(id, name).value_or(0);
        };
        return {{number(nvidiaPciDomain), number(nvidiaPciBus), number(nvidiaPciSlot) >> 3U,
                 number(nvidiaPciSlot) & 7U}};
    }
    if (hasExtension(id, "cl_amd_device_attribute_query")) {
        // cl_device_topology_amd: a type, padding, then bus, device and function.
        if (const auto topology = deviceValue<std::array<cl_uchar, 24>>(id, amdTopology))
            return {{0, (*topology)[21], (*topology)[22], (*topology)[23]}};
    }
    return std::nullopt;
}

std::string pciAddress(cl_device_id id)
{
    std::array<char, 40> text{};
    if (const auto place = pciPlace(id))
        static_cast<void>(std::snprintf(text.data(), text.size(), "%04x:%02x:%02x.%x",
                                        place->pci_domain, place->pci_bus, place->pci_device,
                                        place->pci_function));
    return text.data();
}

// Simulators claim every type at once, and run on the CPU.
DeviceType typeOf(cl_device_id id)
{
    const auto bits = deviceValue<cl_device_type>(id, CL_DEVICE_TYPE).value_or(0);
    if ((bits & CL_DEVICE_TYPE_CPU) != 0)
        return DeviceType::Cpu;
    return (bits & CL_DEVICE_TYPE_GPU) != 0 ? DeviceType::Gpu : DeviceType::Accelerator;
}

std::vector<MemoryKind> kindsOf(cl_device_id id, const Device &device)
{
    using enum MemoryKind;
    std::vector kinds{Buffer, AllocHostPtr, UseHostPtr};
    // Before 2.0 the SVM entry points do not exist, whatever the query says.
    if (openClVersion(device.version) < 200)
        return kinds;
    const auto svm =
        deviceValue<cl_device_svm_capabilities>(id, CL_DEVICE_SVM_CAPABILITIES).value_or(0);
    for (const auto &[bit, kind] : {std::pair{CL_DEVICE_SVM_COARSE_GRAIN_BUFFER, SvmCoarse},
                                    {CL_DEVICE_SVM_FINE_GRAIN_BUFFER, SvmFine},
                                    {CL_DEVICE_SVM_FINE_GRAIN_SYSTEM, SvmSystem}})
        if ((svm & static_cast<cl_bitfield>(bit)) != 0)
            kinds.push_back(kind);
    return kinds;
}

// cl_khr_icd: every object begins with a pointer to its driver's table of functions.
std::string driverBuildOf(cl_device_id id)
{
    const cl_icd_dispatch *table = *reinterpret_cast<const cl_icd_dispatch *const *>(id);
    return buildIdAt(reinterpret_cast<const void *>(table->clGetDeviceInfo));
}

Device describe(const Found &found)
{
    cl_device_id id = found.device;
    const auto text = [&](cl_device_info name) { return textOf(clGetDeviceInfo, id, name); };
    const auto number = [&](cl_device_info name) {
        return deviceValue<cl_uint>(id, name).value_or(0);
    };
    const auto size = [&](cl_device_info name) {
        return Bytes{deviceValue<cl_ulong>(id, name).value_or(0)};
    };

    Device device{.name = text(CL_DEVICE_NAME),
                  .vendor = text(CL_DEVICE_VENDOR),
                  .vendorId = number(CL_DEVICE_VENDOR_ID),
                  .type = typeOf(id),
                  .version = text(CL_DEVICE_VERSION),
                  .driver = text(CL_DRIVER_VERSION),
                  .driverBuild = driverBuildOf(id),
                  .platform =
                      textOf(clGetPlatformInfo, found.platform, cl_platform_info{CL_PLATFORM_NAME}),
                  .pciAddress = pciAddress(id),
                  .globalSize = size(CL_DEVICE_GLOBAL_MEM_SIZE),
                  .maxAllocation = size(CL_DEVICE_MAX_MEM_ALLOC_SIZE),
                  .cacheSize = size(CL_DEVICE_GLOBAL_MEM_CACHE_SIZE),
                  .cacheLine = {number(CL_DEVICE_GLOBAL_MEM_CACHELINE_SIZE)},
                  .localSize = size(CL_DEVICE_LOCAL_MEM_SIZE),
                  .constantSize = size(CL_DEVICE_MAX_CONSTANT_BUFFER_SIZE),
                  .baseAlignment = {number(CL_DEVICE_MEM_BASE_ADDR_ALIGN) / 8}, // given in bits
                  .addressBits = number(CL_DEVICE_ADDRESS_BITS),
                  .computeUnits = number(CL_DEVICE_MAX_COMPUTE_UNITS),
                  .unifiedMemory = number(CL_DEVICE_HOST_UNIFIED_MEMORY) != 0,
                  .errorCorrection = number(CL_DEVICE_ERROR_CORRECTION_SUPPORT) != 0};
    device.kinds = kindsOf(id, device);
    // AMD names a device after its chip ("Hawaii"); people know the board.
    if (hasExtension(id, "cl_amd_device_attribute_query") && !text(amdBoardName).empty())
        device.name = text(amdBoardName) + " (" + device.name + ")";
    return device;
}

} // namespace

std::vector<Device> listDevices(Link &link)
{
    std::vector<Device> devices;
    std::ranges::transform(findDevices(link), std::back_inserter(devices), describe);
    return devices;
}

DeviceAccess accessDevice(std::size_t index, Link &link)
{
    const auto all = findDevices(link);
    require(index < all.size() ? CL_SUCCESS : CL_DEVICE_NOT_FOUND, {"clGetDeviceIDs"});
    const Found found = all[index];
    const Device device = describe(found);

    const bool isNvidia = device.vendorId == static_cast<std::uint32_t>(Vendor::Nvidia);
    const auto nvml = isNvidia ? Nvml::open(device.pciAddress) : std::nullopt;
    const bool askAmd = hasExtension(found.device, "cl_amd_device_attribute_query");

    const auto freeMemory = [=]() -> std::optional<Bytes> {
        if (!isDiscrete(device))
            return std::nullopt; // its memory is the host's
        if (nvml)
            return nvml->freeMemory();
        // AMD's own query sees only this process, so the kernel's counter comes first.
        if (const auto free = sysfsFreeMemory(device.pciAddress))
            return free;
        const auto free =
            askAmd ? deviceValue<std::array<std::size_t, 2>>(found.device, amdFreeKibibytes)
                   : std::nullopt;
        return free ? std::optional(1_KiB * free->front()) : std::nullopt;
    };
    return {.device = device,
            .open = [found, &link] { return openContext(found.platform, found.device, link); },
            .freeMemory = freeMemory,
            .isIdle = [=] { return nvml ? nvml->isIdle() : sysfsShowsIdle(device.pciAddress); }};
}

} // namespace clmemlab::opencl
