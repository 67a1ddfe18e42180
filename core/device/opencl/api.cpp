#include "opencl/api.h"

#include <map>

namespace clmemlab::opencl {

std::string errorName(cl_int code)
{
    // clang-format off
#define NAMED(error) {error, #error}
    static const std::map<cl_int, const char *> known{
        NAMED(CL_DEVICE_NOT_FOUND), NAMED(CL_DEVICE_NOT_AVAILABLE), NAMED(CL_COMPILER_NOT_AVAILABLE),
        NAMED(CL_MEM_OBJECT_ALLOCATION_FAILURE), NAMED(CL_OUT_OF_RESOURCES),
        NAMED(CL_OUT_OF_HOST_MEMORY), NAMED(CL_PROFILING_INFO_NOT_AVAILABLE),
        NAMED(CL_MEM_COPY_OVERLAP), NAMED(CL_BUILD_PROGRAM_FAILURE), NAMED(CL_MAP_FAILURE),
        NAMED(CL_MISALIGNED_SUB_BUFFER_OFFSET), NAMED(CL_EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST),
        NAMED(CL_INVALID_VALUE), NAMED(CL_INVALID_DEVICE_TYPE), NAMED(CL_INVALID_PLATFORM),
        NAMED(CL_INVALID_DEVICE), NAMED(CL_INVALID_CONTEXT), NAMED(CL_INVALID_QUEUE_PROPERTIES),
        NAMED(CL_INVALID_COMMAND_QUEUE), NAMED(CL_INVALID_HOST_PTR), NAMED(CL_INVALID_MEM_OBJECT),
        NAMED(CL_INVALID_BINARY), NAMED(CL_INVALID_BUILD_OPTIONS), NAMED(CL_INVALID_PROGRAM),
        NAMED(CL_INVALID_PROGRAM_EXECUTABLE), NAMED(CL_INVALID_KERNEL_NAME),
        NAMED(CL_INVALID_KERNEL_DEFINITION), NAMED(CL_INVALID_KERNEL), NAMED(CL_INVALID_ARG_INDEX),
        NAMED(CL_INVALID_ARG_VALUE), NAMED(CL_INVALID_ARG_SIZE), NAMED(CL_INVALID_KERNEL_ARGS),
        NAMED(CL_INVALID_WORK_DIMENSION), NAMED(CL_INVALID_WORK_GROUP_SIZE),
        NAMED(CL_INVALID_WORK_ITEM_SIZE), NAMED(CL_INVALID_GLOBAL_OFFSET),
        NAMED(CL_INVALID_EVENT_WAIT_LIST), NAMED(CL_INVALID_EVENT), NAMED(CL_INVALID_OPERATION),
        NAMED(CL_INVALID_BUFFER_SIZE), NAMED(CL_INVALID_GLOBAL_WORK_SIZE),
        NAMED(CL_INVALID_PROPERTY), NAMED(CL_MAX_SIZE_RESTRICTION_EXCEEDED),
        NAMED(CL_PLATFORM_NOT_FOUND_KHR)};
#undef NAMED
    // clang-format on
    const auto found = known.find(code);
    return found == known.end() ? "" : found->second;
}

void require(cl_int code, const Call &call)
{
    if (code != CL_SUCCESS)
        throw Failure{{.status = Status::Refused,
                       .call = call,
                       .errorCode = code,
                       .errorName = errorName(code)}};
}

void Queue::finish(Call work) const
{
    work.function = "clFinish";
    run(*link, work, [this] { return commands->finish(); });
}

std::string trimmed(std::string text)
{
    text.erase(std::min(text.find('\0'), text.size()));
    text.erase(text.find_last_not_of(" \n") + 1);
    return text.erase(0, text.find_first_not_of(' '));
}

} // namespace clmemlab::opencl
