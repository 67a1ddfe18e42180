#pragma once

#include "lab/failure.h"
#include "lab/link.h"

// The bindings call nothing newer than 1.2, because a loader may lack it; see svmcalls.h.
#define CL_TARGET_OPENCL_VERSION 300
#define CL_USE_DEPRECATED_OPENCL_1_1_APIS
#define CL_USE_DEPRECATED_OPENCL_1_2_APIS
#define CL_HPP_TARGET_OPENCL_VERSION 120
#define CL_HPP_MINIMUM_OPENCL_VERSION 110
#include <CL/cl_ext.h>
#include <CL/opencl.hpp>

namespace clmemlab::opencl {

std::string errorName(cl_int code);

// Throws a Failure that blames `call`, unless the code is CL_SUCCESS.
void require(cl_int code, const Call &call);

// Announces a call, then makes it. `function` returns the error code.
void run(Link &link, const Call &call, const auto &function)
{
    link.announce(call);
    require(function(), call);
}

// The same for a call that returns an object and takes a pointer to its error code.
[[nodiscard]] auto create(Link &link, const Call &call, const auto &function)
{
    link.announce(call);
    cl_int code = CL_SUCCESS;
    auto created = function(&code);
    require(code, call);
    return created;
}

// The only reference to an object, whose release is announced like any other call.
template <typename Object>
class Announced : public Object, NonCopyable
{
public:
    Announced(Link &link, Call release, Object object)
        : Object(std::move(object)), m_link(&link), m_release(std::move(release))
    {}
    ~Announced() { m_link->announce(m_release); }

private:
    Link *m_link;
    Call m_release;
};

// What every region needs of its context.
struct Queue
{
    const cl::Context *context = nullptr;
    const cl::CommandQueue *commands = nullptr;
    Link *link = nullptr;

    // Waits for the queue. What goes wrong is blamed on the range that `work` touches.
    void finish(Call work) const;
};

// What a driver does not answer is absent, or empty text.
template <typename T>
std::optional<T> valueOf(const auto &object, cl_uint name)
{
    T value{};
    return object.getInfo(name, &value) == CL_SUCCESS ? std::optional(value) : std::nullopt;
}

// Without the padding that drivers put around it.
std::string trimmed(std::string text);

std::string textOf(const auto &object, cl_uint name)
{
    return trimmed(valueOf<std::string>(object, name).value_or(""));
}

} // namespace clmemlab::opencl
