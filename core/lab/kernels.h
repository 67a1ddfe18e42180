#pragma once

#include "lab/driver.h"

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

Layout usualLayout(const Device &device);

// A kernel from a file in kernels/, which the build embeds.
Kernel builtInKernel(std::string_view file, std::string name, const Layout &layout = {});

// The text of such a file. The build generates this function.
std::string_view embeddedSource(std::string_view file);

} // namespace clmemlab
