#pragma once

#include "host/card.h"
#include "lab/region.h"
#include "model/kernels.h"

#include <functional>
#include <variant>

namespace clmemlab {

using Argument = std::variant<const Region *, std::uint32_t, std::uint64_t>;

struct Launch
{
    Kernel kernel{};
    std::uint64_t groups = 1;
    // Lowered to what the kernel can have. With 0, `groups` counts items and the driver groups
    // them.
    std::uint32_t groupSize = 1;
    std::vector<Argument> arguments{};
    Range range{};                         // what it touches of its first region, for the record
    std::vector<const Region *> reached{}; // SVM that it gets to through pointers in memory
    bool setsUp = false;                   // later steps rely on what it leaves in its first region
};

struct Allocation
{
    MemoryKind kind = MemoryKind::Buffer;
    Bytes size{};
    Bytes alignment = hugePage;            // of the host memory under a host pointer
    bool touched = false;                  // that memory is faulted in first
    const std::uint8_t *content = nullptr; // a buffer starts out with this
};

struct Signature
{
    std::string name{};
    std::vector<std::string> parameters{}; // their types: "float*", "ulong"
};

struct Program
{
    std::vector<Signature> kernels{};
    std::string log{};
};

// A context on one device. What fails throws a Failure.
class Driver : NonCopyable
{
public:
    explicit Driver(Link &link) : m_link(&link) {}
    virtual ~Driver() = default;

    RegionPtr allocate(const Allocation &allocation);
    // System SVM over pages that are only reserved.
    RegionPtr adopt(HostPages pages, Bytes size);
    // Only buffers have these. It must go before its parent does.
    RegionPtr subRegion(Region &parent, Range range);
    // Runs a kernel to its end.
    void run(const Launch &launch);
    // The same, and returns the seconds that the device's own timer gives, if it has one.
    std::optional<double> profile(const Launch &launch);
    // Builds the source of a kernel, and says what is in it.
    virtual Program describe(const Kernel &kernel) = 0;

protected:
    [[nodiscard]] Link &link() const { return *m_link; }

    virtual std::unique_ptr<Region> create(RegionSetup setup) = 0;
    virtual std::unique_ptr<Region> createPart(RegionSetup setup, Region &parent, Bytes offset) = 0;
    virtual void launch(const Launch &launch) = 0;
    virtual std::optional<double> launchProfiled(const Launch &launch) = 0;

private:
    RegionPtr createNoted(const Allocation &allocation, HostPages pages);

    Link *m_link;
    std::uint32_t m_regions = 0;
};

// A device before there is a context on it.
struct DeviceAccess
{
    Device device{};
    std::function<std::unique_ptr<Driver>()> open{};
    Card card{};
};

} // namespace clmemlab
