#include "host/linux/intelgpu.h"

#include <span>

#include <fcntl.h>
#include <sys/ioctl.h>
#include <unistd.h>

namespace clmemlab {
namespace {

// The layouts are those of the kernel's i915_drm.h and xe_drm.h, of which Debian 12 has only one.
constexpr std::uint16_t onTheCard = 1;
constexpr std::size_t mostRegions = 16;

struct Region
{
    std::uint16_t memoryClass = 0;
    std::uint16_t instance = 0;
    std::uint32_t unused = 0;
    std::uint64_t total = 0;
    std::uint64_t freeOrUsed = 0; // the former from i915, the latter from xe
    std::array<std::uint64_t, 8> rest{};
};

template <std::size_t Padding>
struct Regions
{
    std::uint32_t count = 0;
    std::array<std::uint32_t, Padding> unused{};
    std::array<Region, mostRegions> regions{};
};

struct I915Item
{
    std::uint64_t memoryRegions = 4;
    std::int32_t length = 0;
    std::uint32_t flags = 0;
    void *data = nullptr;
};

struct I915Query
{
    std::uint32_t count = 1;
    std::uint32_t flags = 0;
    I915Item *items = nullptr;
};

struct XeQuery
{
    std::uint64_t extensions = 0;
    std::uint32_t memoryRegions = 1;
    std::uint32_t size = 0;
    void *data = nullptr;
    std::array<std::uint64_t, 2> reserved{};
};

CardUse sumOnTheCard(std::span<const Region> regions)
{
    CardUse sum;
    for (const Region &region : regions) {
        if (region.memoryClass == onTheCard) {
            sum.total += {region.total};
            sum.used += {region.freeOrUsed};
        }
    }
    return sum;
}

CardUse askI915(int node)
{
    Regions<3> answer;
    I915Item item{.length = sizeof answer, .data = &answer};
    I915Query query{.items = &item};
    if (ioctl(node, _IOWR('d', 0x79, I915Query), &query) != 0 || item.length <= 0)
        return {};
    const auto [total, free] = sumOnTheCard(answer.regions);
    return {total, total - free};
}

// It takes only the exact size, which the first call gives.
CardUse askXe(int node)
{
    Regions<1> answer;
    XeQuery query{.data = &answer};
    const auto ask = [&] { return ioctl(node, _IOWR('d', 0x40, XeQuery), &query) == 0; };
    if (!ask() || query.size > sizeof answer || !ask())
        return {};
    return sumOnTheCard(answer.regions);
}

} // namespace

std::function<std::optional<CardUse>()> intelGpuCounter(const std::filesystem::path &card,
                                                        const SystemRoot &root)
{
    std::error_code missing;
    const std::string driver = std::filesystem::read_symlink(card / "driver", missing).filename();
    std::filesystem::path node;
    for (const auto &entry : entriesOf(card / "drm"))
        if (entry.filename().string().starts_with("renderD"))
            node = root / "dev/dri" / entry.filename();

    return [driver, node]() -> std::optional<CardUse> {
        // The same numbers are other commands to another driver.
        const int descriptor =
            driver == "i915" || driver == "xe" ? open(node.c_str(), O_RDWR | O_CLOEXEC) : -1;
        if (descriptor < 0)
            return std::nullopt;
        const CardUse use = driver == "xe" ? askXe(descriptor) : askI915(descriptor);
        close(descriptor);
        return use.used > 0_B ? std::optional(use) : std::nullopt;
    };
}

} // namespace clmemlab
