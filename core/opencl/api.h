#pragma once

#include "lab/link.h"

#define CL_TARGET_OPENCL_VERSION 300
#define CL_USE_DEPRECATED_OPENCL_1_2_APIS
#include <CL/cl.h>
#include <CL/cl_ext.h>

namespace clmemlab::opencl {

template <auto Release>
struct Releaser
{
    void operator()(auto *handle) const { Release(handle); }
};

template <typename Handle, auto Release>
using Owned = std::unique_ptr<std::remove_pointer_t<Handle>, Releaser<Release>>;

std::string errorName(cl_int code);

// Throws a Failure that blames `call`, unless the code is CL_SUCCESS.
void require(cl_int code, const Call &call);

// What every region needs of its context.
struct Queue
{
    cl_context context = nullptr;
    cl_command_queue commands = nullptr;
    Link *link = nullptr;

    // Announces a call, then makes it. `function` returns the error code.
    void run(const Call &call, const auto &function) const
    {
        link->announce(call);
        require(function(), call);
    }

    // The same for a call that returns an object and takes a pointer to its error code.
    [[nodiscard]] auto create(const Call &call, const auto &function) const
    {
        link->announce(call);
        cl_int code = CL_SUCCESS;
        const auto created = function(&code);
        require(code, call);
        return created;
    }

    // Waits for the queue. What goes wrong is blamed on the range that `work` touches.
    void finish(Call work) const;
};

} // namespace clmemlab::opencl
