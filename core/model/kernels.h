#pragma once

#include "model/device.h"

// The OpenCL C in kernels/, which the worker runs and reproducers quote.
namespace clmemlab {

// How a streaming kernel walks memory; see kernels/common.cl.
struct Layout
{
    std::uint32_t width = 4; // 32-bit words in one access
    std::uint32_t groupSize = 1;
    Bytes tile{};
    std::uint32_t streams = 1; // places in its tile that an item follows at once

    [[nodiscard]] std::uint64_t groupsFor(Bytes size) const { return roundUp(size, tile) / tile; }
};

// The widest access. Ranges given to streaming kernels start on a multiple of it.
constexpr Bytes accessAlignment = 64_B;

// The first region of every context is a buffer of one tile, where kernels leave their results.
constexpr std::uint32_t scratchRegion = 1;

Layout usualLayout(const Device &device);

struct Kernel
{
    std::string source{};
    std::string options{};
    std::string name{};
    std::string file{}; // in kernels/, unless the source is a user's
};

// What comes before every file, in order.
constexpr std::array<std::string_view, 2> commonKernelFiles{"pattern.h", "common.cl"};
constexpr std::string_view proofFile = "proof.cl";
constexpr std::string_view callsFile = "calls.cl";

Kernel builtInKernel(std::string_view file, std::string name, const Layout &layout = {});

// The text of such a file; empty if there is none. The build generates this function.
std::string_view embeddedSource(std::string_view file);

} // namespace clmemlab
