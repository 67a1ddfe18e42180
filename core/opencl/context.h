#pragma once

#include "lab/driver.h"
#include "opencl/api.h"

namespace clmemlab::opencl {

std::unique_ptr<Driver> openContext(cl_platform_id platform, cl_device_id device, Link &link);

} // namespace clmemlab::opencl
