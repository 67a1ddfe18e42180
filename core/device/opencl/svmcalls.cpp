#include "opencl/svmcalls.h"

#include "host/libraries.h"

namespace clmemlab::opencl {
namespace {

template <typename Function>
bool lookUp(Function &function, const char *name)
{
    function = reinterpret_cast<Function>(findFunction(name));
    return function != nullptr;
}

} // namespace

const SvmCalls *svmCalls()
{
    static SvmCalls calls;
    static const bool hasAll =
        lookUp(calls.allocate, "clSVMAlloc") && lookUp(calls.free, "clSVMFree")
        && lookUp(calls.copy, "clEnqueueSVMMemcpy") && lookUp(calls.fill, "clEnqueueSVMMemFill")
        && lookUp(calls.map, "clEnqueueSVMMap") && lookUp(calls.unmap, "clEnqueueSVMUnmap")
        && lookUp(calls.setArgument, "clSetKernelArgSVMPointer")
        && lookUp(calls.setExecInfo, "clSetKernelExecInfo");
    [[maybe_unused]] static const bool hasMigrate = lookUp(calls.migrate, "clEnqueueSVMMigrateMem");
    return hasAll ? &calls : nullptr;
}

} // namespace clmemlab::opencl
