#pragma once

#include "lab/driver.h"
#include "opencl/api.h"

namespace clmemlab::opencl {

// `intelLarge` asks Intel's GPU driver for buffers above 4 GiB.
std::unique_ptr<Driver> openContext(const cl::Platform &platform, const cl::Device &device,
                                    bool intelLarge, Link &link);

} // namespace clmemlab::opencl
