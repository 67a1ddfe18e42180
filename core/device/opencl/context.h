#pragma once

#include "lab/driver.h"
#include "model/largebuffers.h"
#include "opencl/api.h"

namespace clmemlab::opencl {

// `large` is all zeros unless it is asked for.
std::unique_ptr<Driver> openContext(const cl::Platform &platform, const cl::Device &device,
                                    const LargeBuffers &large, Link &link);

} // namespace clmemlab::opencl
