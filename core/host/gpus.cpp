#include "host/gpus.h"

namespace clmemlab {
namespace {

constexpr std::string_view pciDevices = "sys/bus/pci/devices";

std::vector<SystemGpu> systemGpus(const SystemRoot &root)
{
    constexpr std::uint64_t displayController = 0x03;
    std::vector<SystemGpu> gpus;
    for (const auto &card : entriesOf(root / pciDevices)) {
        if (leadingNumber(readText(card / "class")).value_or(0) >> 16U != displayController)
            continue;
        const auto id = leadingNumber(readText(card / "vendor"));
        for (const Vendor vendor : {Vendor::Amd, Vendor::Nvidia, Vendor::Intel})
            if (id == static_cast<std::uint64_t>(vendor))
                gpus.push_back({vendor, card.filename()});
    }
    return gpus;
}

std::optional<Bytes> vramCounter(const std::string &pciAddress, const SystemRoot &root,
                                 const std::string &name)
{
    const auto count =
        leadingNumber(readText(root / pciDevices / pciAddress / ("mem_info_vram_" + name)));
    return count ? std::optional(Bytes{*count}) : std::nullopt;
}

} // namespace

std::vector<SystemGpu> gpusWithoutOpenCl(const std::vector<Device> &devices, const SystemRoot &root)
{
    std::vector<SystemGpu> gpus = systemGpus(root);
    std::erase_if(gpus, [&](const SystemGpu &gpu) {
        return std::ranges::find(devices, gpu.pciAddress, &Device::pciAddress) != devices.end();
    });
    // A device that gives no address stands for one card of its vendor.
    for (const Device &device : devices) {
        const auto card = std::ranges::find(gpus, device.vendorId, [](const SystemGpu &gpu) {
            return static_cast<std::uint32_t>(gpu.vendor);
        });
        if (device.type == DeviceType::Gpu && device.pciAddress.empty() && card != gpus.end())
            gpus.erase(card);
    }
    return gpus;
}

std::optional<Bytes> sysfsFreeMemory(const std::string &pciAddress, const SystemRoot &root)
{
    const auto total = vramCounter(pciAddress, root, "total");
    const auto used = vramCounter(pciAddress, root, "used");
    return total && used ? std::optional(*total - *used) : std::nullopt;
}

bool sysfsShowsIdle(const std::string &pciAddress, const SystemRoot &root)
{
    for (const auto &card : entriesOf(root / pciDevices / pciAddress / "drm"))
        for (const auto &connector : entriesOf(card))
            if (readText(connector / "status").starts_with("connected"))
                return false;
    return vramCounter(pciAddress, root, "used").value_or(largestSize) < idleCardUse;
}

} // namespace clmemlab
