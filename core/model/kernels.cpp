#include "model/kernels.h"

namespace clmemlab {

Layout usualLayout(const Device &device)
{
    if (device.type == DeviceType::Cpu)
        return {.width = 16, .groupSize = 1, .tile = 256_KiB};
    return {.width = 4, .groupSize = 256, .tile = 64_KiB};
}

Kernel builtInKernel(std::string_view file, std::string name, const Layout &layout)
{
    std::string source;
    for (const std::string_view common : commonKernelFiles)
        source += embeddedSource(common);
    source += embeddedSource(file);
    return {.source = source,
            .options = "-w -DWIDTH=" + std::to_string(layout.width)
                       + " -DSTREAMS=" + std::to_string(layout.streams),
            .name = std::move(name),
            .file = std::string(file)};
}

} // namespace clmemlab
