#pragma once

#include "opencl/api.h"

namespace clmemlab::opencl {

// The entry points of OpenCL 2.0. A loader may lack them, whatever version its devices claim.
struct SvmCalls
{
    decltype(&clSVMAlloc) allocate = nullptr;
    decltype(&clSVMFree) free = nullptr;
    decltype(&clEnqueueSVMMemcpy) copy = nullptr;
    decltype(&clEnqueueSVMMemFill) fill = nullptr;
    decltype(&clEnqueueSVMMap) map = nullptr;
    decltype(&clEnqueueSVMUnmap) unmap = nullptr;
    decltype(&clSetKernelArgSVMPointer) setArgument = nullptr;
    decltype(&clSetKernelExecInfo) setExecInfo = nullptr;
    decltype(&clEnqueueSVMMigrateMem) migrate = nullptr; // from 2.1, so it may stay null
};

// Null unless the loader has them all.
const SvmCalls *svmCalls();

} // namespace clmemlab::opencl
