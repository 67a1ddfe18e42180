#pragma once

#include "host/card.h"
#include "host/pages.h"
#include "lab/region.h"

#include <functional>
#include <variant>

namespace clmemlab {

struct Kernel
{
    std::string source{};
    std::string options{};
    std::string name{};
};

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
class Driver : Pinned
{
public:
    virtual ~Driver() = default;

    // `alignment` is that of the host memory under a host pointer.
    virtual std::unique_ptr<Region> allocate(MemoryKind kind, Bytes size, Bytes alignment) = 0;
    // System SVM over pages that are there already.
    virtual std::unique_ptr<Region> adopt(HostPages pages, Bytes size) = 0;
    // Builds the source of a kernel, and says what is in it.
    virtual Program describe(const Kernel &kernel) = 0;
    // Runs a kernel to its end.
    virtual void run(const Launch &launch) = 0;
    // The same, and returns the seconds that the device's own timer gives, if it has one.
    virtual std::optional<double> profile(const Launch &launch) = 0;
};

// A device before there is a context on it.
struct DeviceAccess
{
    Device device{};
    std::function<std::unique_ptr<Driver>()> open{};
    Card card{};
};

} // namespace clmemlab
