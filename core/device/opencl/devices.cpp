#include "opencl/devices.h"

#include "host/gpus.h"
#include "host/libraries.h"
#include "host/process.h"
#include "opencl/context.h"
#include "opencl/loader.h"
#include "opencl/svmcalls.h"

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

struct Found
{
    cl::Platform platform;
    cl::Device device;
};

std::vector<Found> findDevices(Link &link)
{
    std::vector<cl::Platform> platforms;
    run(link, {"clGetPlatformIDs"}, [&] { return cl::Platform::get(&platforms); });

    std::vector<Found> found;
    Outcome refusal;
    for (const cl::Platform &platform : platforms) {
        std::vector<cl::Device> devices;
        const Outcome outcome = outcomeOf([&] {
            run(link, {"clGetDeviceIDs"},
                [&] { return platform.getDevices(CL_DEVICE_TYPE_ALL, &devices); });
        });
        if (!outcome.ok() && outcome.errorCode != CL_DEVICE_NOT_FOUND)
            refusal = outcome;
        // Older loaders list a driver once for each .icd file that names it.
        for (const cl::Device &device : devices)
            if (std::ranges::none_of(
                    found, [&](const Found &other) { return other.device.get() == device.get(); }))
                found.push_back({platform, device});
    }
    if (found.empty() && !refusal.ok())
        throw Failure{refusal};
    link.announce({"clGetDeviceInfo"});
    return found;
}

bool hasExtension(const cl::Device &id, const char *name)
{
    return textOf(id, CL_DEVICE_EXTENSIONS).find(name) != std::string::npos;
}

// ":03:00.0"
std::string withinDomain(cl_uint bus, cl_uint device, cl_uint function)
{
    std::array<char, 40> text{};
    static_cast<void>(
        std::snprintf(text.data(), text.size(), ":%02x:%02x.%x", bus, device, function));
    return text.data();
}

std::string pciText(const cl_device_pci_bus_info_khr &place)
{
    std::array<char, 16> domain{};
    static_cast<void>(std::snprintf(domain.data(), domain.size(), "%04x", place.pci_domain));
    return domain.data() + withinDomain(place.pci_bus, place.pci_device, place.pci_function);
}

std::string pciAddress(const cl::Device &id, const Device &device, const SystemRoot &root)
{
    if (hasExtension(id, "cl_khr_pci_bus_info"))
        if (const auto place = valueOf<cl_device_pci_bus_info_khr>(id, CL_DEVICE_PCI_BUS_INFO_KHR))
            return pciText(*place);
    if (hasExtension(id, "cl_nv_device_attribute_query")) {
        const auto number = [&](cl_device_info name) {
            return valueOf<cl_uint>(id, name).value_or(0);
        };
        return pciText({number(nvidiaPciDomain), number(nvidiaPciBus), number(nvidiaPciSlot) >> 3U,
                        number(nvidiaPciSlot) & 7U});
    }
    if (device.type == DeviceType::Cpu)
        return {};
    // cl_device_topology_amd: a type, padding, then bus, device and function, but no domain.
    const auto topology = hasExtension(id, "cl_amd_device_attribute_query")
                              ? valueOf<std::array<cl_uchar, 24>>(id, amdTopology)
                              : std::nullopt;
    const std::string ending =
        topology ? withinDomain((*topology)[21], (*topology)[22], (*topology)[23]) : "";
    return onlyCardEndingIn(ending, device.vendorId, root);
}

// Simulators claim every type at once, and run on the CPU.
DeviceType typeOf(const cl::Device &id)
{
    const auto bits = valueOf<cl_device_type>(id, CL_DEVICE_TYPE).value_or(0);
    if ((bits & CL_DEVICE_TYPE_CPU) != 0)
        return DeviceType::Cpu;
    return (bits & CL_DEVICE_TYPE_GPU) != 0 ? DeviceType::Gpu : DeviceType::Accelerator;
}

std::vector<MemoryKind> kindsOf(const cl::Device &id, const Device &device)
{
    // Before 2.0 the driver has no SVM entry points, whatever the query says.
    const bool hasSvm = openClVersion(device.version) >= 200 && svmCalls() != nullptr;
    const auto capabilities =
        hasSvm ? valueOf<cl_device_svm_capabilities>(id, CL_DEVICE_SVM_CAPABILITIES).value_or(0)
               : 0;
    std::vector<MemoryKind> kinds = allOf<MemoryKind>();
    std::erase_if(kinds,
                  [&](MemoryKind kind) { return (factsOf(kind).capability & ~capabilities) != 0; });
    return kinds;
}

// With cl_khr_icd, every object begins with a pointer to its driver's table of functions. Without,
// as on some Mali and Adreno systems, libOpenCL is the driver.
std::string driverBuildOf(const Found &found)
{
    const bool hasTable =
        textOf(found.platform, CL_PLATFORM_EXTENSIONS).find("cl_khr_icd") != std::string::npos;
    const auto function =
        hasTable ? (*reinterpret_cast<const cl_icd_dispatch *const *>(found.device.get()))
                       ->clGetDeviceInfo
                 : clGetDeviceInfo;
    return libraryAt(reinterpret_cast<const void *>(function)).buildId;
}

// The kernels count in ulong, which the embedded profile makes optional.
bool hasLongIntegers(const cl::Device &id)
{
    return textOf(id, CL_DEVICE_PROFILE) != "EMBEDDED_PROFILE"
           || hasExtension(id, "cles_khr_int64");
}

Device describe(const Found &found, const SystemRoot &root)
{
    const cl::Device &id = found.device;
    const auto text = [&](cl_device_info name) { return textOf(id, name); };
    const auto number = [&](cl_device_info name) { return valueOf<cl_uint>(id, name).value_or(0); };
    const auto size = [&](cl_device_info name) {
        return Bytes{valueOf<cl_ulong>(id, name).value_or(0)};
    };

    Device device{.name = text(CL_DEVICE_NAME),
                  .vendor = text(CL_DEVICE_VENDOR),
                  .vendorId = number(CL_DEVICE_VENDOR_ID),
                  .type = typeOf(id),
                  .version = text(CL_DEVICE_VERSION),
                  .driver = text(CL_DRIVER_VERSION),
                  .driverBuild = driverBuildOf(found),
                  .platform = textOf(found.platform, CL_PLATFORM_NAME),
                  .loader = loaderName(),
                  .layers = activeLayers(),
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
    if (hasExtension(id, qualcommExtension))
        device.extensions.emplace_back(qualcommExtension);
    device.pciAddress = pciAddress(id, device, root);
    device.ownMemory = usesCarveOut(device, root);
    // AMD names a device after its chip ("Hawaii"); people know the board.
    if (hasExtension(id, "cl_amd_device_attribute_query") && !text(amdBoardName).empty())
        device.name = text(amdBoardName) + " (" + device.name + ")";
    return device;
}

} // namespace

std::vector<Device> listDevices(Link &link, const SystemRoot &root)
{
    std::vector<Device> devices;
    for (const Found &found : findDevices(link))
        devices.push_back(describe(found, root));
    return devices;
}

DeviceAccess accessDevice(std::size_t index, Link &link, const SystemRoot &root)
{
    const auto all = findDevices(link);
    require(index < all.size() ? CL_SUCCESS : CL_DEVICE_NOT_FOUND, {"clGetDeviceIDs"});
    const Found &found = all[index];
    const Device device = describe(found, root);
    const auto offered = largeBuffersOf(device);
    const LargeBuffers large =
        offered && isSwitchedOn(offered->variable) ? *offered : LargeBuffers{};
    const auto open = [found, large, &link] {
        if (!hasLongIntegers(found.device))
            throw Failure{{.status = Status::Unsupported, .reason = Reason::NoLongIntegers}};
        return openContext(found.platform, found.device, large, link);
    };
    return {.device = device, .open = open, .card = cardOf(device, root)};
}

} // namespace clmemlab::opencl
