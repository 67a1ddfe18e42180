#pragma once

#include "opencl/api.h"

// The clGet...Info functions. What a driver does not answer is absent, or empty text.
namespace clmemlab::opencl {

template <typename T>
std::optional<T> valueOf(auto query, auto... subject)
{
    T value{};
    return query(subject..., sizeof value, &value, nullptr) == CL_SUCCESS ? std::optional(value)
                                                                          : std::nullopt;
}

std::string textOf(auto query, auto... subject)
{
    std::size_t size = 0;
    query(subject..., 0, nullptr, &size);
    std::string text(size, '\0');
    query(subject..., size, text.data(), nullptr);
    text.erase(std::min(text.find('\0'), text.size()));
    text.erase(text.find_last_not_of(" \n") + 1);
    return text.erase(0, text.find_first_not_of(' '));
}

template <typename T>
std::optional<T> deviceValue(cl_device_id device, cl_device_info name)
{
    return valueOf<T>(clGetDeviceInfo, device, name);
}

} // namespace clmemlab::opencl
