#pragma once

#include "lab/driver.h"
#include "opencl/api.h"

namespace clmemlab::opencl {

// `intelLarge` asks Intel's GPU driver for buffers above 4 GiB.
std::unique_ptr<Driver> openContext(cl_platform_id platform, cl_device_id device, bool intelLarge,
                                    Link &link);

} // namespace clmemlab::opencl
