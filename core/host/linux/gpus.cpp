#include "host/gpus.h"

namespace clmemlab {
namespace {

constexpr std::string_view pciDevices = "sys/bus/pci/devices";

std::vector<SystemGpu> systemGpus(const SystemRoot &root)
{
    constexpr std::uint64_t displayController = 0x03;
    constexpr std::uint64_t accelerator = 0x12; // AMD's Instinct cards, but Intel's NPUs
    std::vector<SystemGpu> gpus;
    for (const auto &card : entriesOf(root / pciDevices)) {
        const std::uint64_t pciClass = leadingNumber(readText(card / "class")).value_or(0) >> 16U;
        if (pciClass != displayController && pciClass != accelerator)
            continue;
        const auto id = leadingNumber(readText(card / "vendor"));
        for (const Vendor vendor : {Vendor::Amd, Vendor::Nvidia, Vendor::Intel})
            if (id == static_cast<std::uint64_t>(vendor)
                && (pciClass == displayController || vendor == Vendor::Amd))
                gpus.push_back({vendor, card.filename()});
    }
    return gpus;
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

std::string onlyCardEndingIn(std::string_view ending, std::uint32_t vendorId,
                             const SystemRoot &root)
{
    std::vector<SystemGpu> gpus = systemGpus(root);
    std::erase_if(gpus, [&](const SystemGpu &gpu) {
        return static_cast<std::uint32_t>(gpu.vendor) != vendorId
               || !gpu.pciAddress.ends_with(ending);
    });
    return gpus.size() == 1 ? gpus.front().pciAddress : std::string();
}

std::filesystem::path cardFolder(const std::string &pciAddress, const SystemRoot &root)
{
    return root / pciDevices / pciAddress;
}

} // namespace clmemlab
