#include "host/card.h"

#include "host/gpus.h"
#include "host/linux/intelgpu.h"
#include "host/linux/nvml.h"

namespace clmemlab {
namespace {

namespace fs = std::filesystem;

// `pool` is "vram", or "gtt" for the host memory that the GPU may map.
std::optional<CardUse> amdgpuUse(const fs::path &card, const std::string &pool)
{
    const auto total = leadingNumber(readText(card / ("mem_info_" + pool + "_total")));
    const auto used = leadingNumber(readText(card / ("mem_info_" + pool + "_used")));
    if (!total || !used)
        return std::nullopt;
    return CardUse{{*total}, {*used}};
}

// The third byte of gpu_metrics is its format: 1 on a card, and more on an APU.
bool hasMetricsOfApu(const fs::path &card)
{
    const std::string metrics = readText(card / "gpu_metrics");
    return metrics.size() > 2 && metrics[2] > 1;
}

bool drivesDisplay(const fs::path &card)
{
    for (const auto &node : entriesOf(card / "drm"))
        for (const auto &connector : entriesOf(node))
            if (readText(connector / "status").starts_with("connected"))
                return true;
    return false;
}

// What a driver holds for itself grows with the card: 284 MiB of an MI300X's 192 GiB.
bool isUnused(const CardUse &use)
{
    return use.used < std::max(256_MiB, use.total / 512);
}

Card countedCard(const fs::path &folder, const std::function<std::optional<CardUse>()> &count)
{
    const auto freeMemory = [count]() -> std::optional<Bytes> {
        const auto use = count();
        return use ? std::optional(use->total - use->used) : std::nullopt;
    };
    const auto isIdle = [folder, count] {
        const auto use = count();
        return use && isUnused(*use) && !drivesDisplay(folder);
    };
    return {freeMemory, isIdle};
}

Card nvidiaCard(const Device &device)
{
    const auto nvml = isDiscrete(device) ? Nvml::open(device.pciAddress) : std::nullopt;
    if (!nvml)
        return {};
    return {[card = *nvml] { return card.freeMemory(); }, [card = *nvml] { return card.isIdle(); }};
}

} // namespace

Card cardOf(const Device &device, const SystemRoot &root)
{
    if (device.type == DeviceType::Cpu)
        return {};
    if (device.vendorId == static_cast<std::uint32_t>(Vendor::Nvidia))
        return nvidiaCard(device);
    if (device.pciAddress.empty())
        return {};
    const fs::path folder = cardFolder(device.pciAddress, root);
    if (device.vendorId == static_cast<std::uint32_t>(Vendor::Intel) && isDiscrete(device))
        return countedCard(folder, intelGpuCounter(folder, root));
    const std::string pool = isDiscrete(device) ? "vram" : "gtt";
    return countedCard(folder, [folder, pool] { return amdgpuUse(folder, pool); });
}

std::optional<bool> usesCarveOut(const Device &device, const SystemRoot &root)
{
    constexpr Bytes usualCarveOut = 512_MiB; // no card that amdgpu drives is as small
    if (device.type != DeviceType::Gpu || device.pciAddress.empty())
        return std::nullopt;
    const fs::path folder = cardFolder(device.pciAddress, root);
    const auto vram = amdgpuUse(folder, "vram");
    if (!vram || !(device.unifiedMemory || vram->total <= usualCarveOut || hasMetricsOfApu(folder)))
        return std::nullopt;
    // The driver reports the size of the pool that it uses, unless a switch has lowered that.
    // Newer kernels use the larger pool.
    const Bytes gtt = amdgpuUse(folder, "gtt").value_or(CardUse{}).total;
    const Bytes slack = vram->total / 8;
    return device.globalSize <= vram->total + slack
           && (device.globalSize >= vram->total - slack || vram->total >= gtt);
}

} // namespace clmemlab
