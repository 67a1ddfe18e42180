// What the device says about itself.
#include "quirks.h"

#include <array>
#include <map>

namespace quirks {
namespace {

template <typename T>
std::string raw(T value)
{
    return {reinterpret_cast<const char *>(&value), sizeof value};
}

// cl_device_topology_amd, which has no domain.
std::string amdTopology()
{
    std::array<cl_uchar, 24> topology{1};
    topology[21] = static_cast<cl_uchar>(number("amd-bus").value_or(0));
    return raw(topology);
}

std::optional<std::string> pretendedInfo(cl_device_info name)
{
    const auto when = [](bool applies, const std::string &answer) {
        return applies ? std::optional(answer) : std::nullopt;
    };
    constexpr cl_uint nvidia = 0x10de;
    constexpr cl_device_info topology = 0x4037;
    switch (name) {
    case CL_DEVICE_EXTENSIONS:
        if (has("qcom"))
            return std::string("cl_qcom_large_buffer") + '\0';
        return when(has("amd-bus"), std::string("cl_amd_device_attribute_query") + '\0');
    case topology: return when(has("amd-bus"), amdTopology());
    case CL_DEVICE_PROFILE: return when(has("embedded"), std::string("EMBEDDED_PROFILE") + '\0');
    case CL_DEVICE_NAME: return when(has("name"), text("name").value_or("") + '\0');
    case CL_DEVICE_VERSION:
        return when(has("version"), "OpenCL " + text("version").value_or("") + " quirks" + '\0');
    case CL_DEVICE_TYPE: return when(has("gpu"), raw<cl_device_type>(CL_DEVICE_TYPE_GPU));
    case CL_DEVICE_HOST_UNIFIED_MEMORY:
        return when(has("gpu"), raw<cl_bool>(has("integrated") ? CL_TRUE : CL_FALSE));
    case CL_DEVICE_VENDOR_ID:
        if (has("vendor"))
            return raw(static_cast<cl_uint>(number("vendor").value_or(0)));
        return when(has("nvml"), raw(nvidia));
    case CL_DEVICE_GLOBAL_MEM_SIZE: return when(has("global"), raw(number("global").value_or(0)));
    case CL_DEVICE_MAX_MEM_ALLOC_SIZE: return when(has("max"), raw(number("max").value_or(0)));
    case CL_DEVICE_ADDRESS_BITS:
        return when(has("bits"), raw(static_cast<cl_uint>(number("bits").value_or(0))));
    default: return std::nullopt;
    }
}

cl_int give(const std::string &answer, size_t room, void *value, size_t *size)
{
    if (value && room < answer.size())
        return CL_INVALID_VALUE;
    if (value)
        answer.copy(static_cast<char *>(value), answer.size());
    if (size)
        *size = answer.size();
    return CL_SUCCESS;
}

cl_int getDeviceInfo(cl_device_id device, cl_device_info name, size_t room, void *value,
                     size_t *size)
{
    if (const auto answer = pretendedInfo(name))
        return give(*answer, room, value, size);

    return real().clGetDeviceInfo(device, name, room, value, size);
}

cl_int getPlatformInfo(cl_platform_id platform, cl_platform_info name, size_t room, void *value,
                       size_t *size)
{
    static const std::map<std::string, std::string> names{
        {"rocm", "AMD Accelerated Parallel Processing"},
        {"intel", "Intel(R) OpenCL Graphics"},
        {"nvidia", "NVIDIA CUDA"},
        {"rusticl", "rusticl"}};
    if (const auto driver = text("platform"); driver && name == CL_PLATFORM_NAME)
        return give(names.at(*driver) + '\0', room, value, size);
    return real().clGetPlatformInfo(platform, name, room, value, size);
}

} // namespace

void overrideIdentity(cl_icd_dispatch &calls)
{
    calls.clGetDeviceInfo = getDeviceInfo;
    calls.clGetPlatformInfo = getPlatformInfo;
}

} // namespace quirks
