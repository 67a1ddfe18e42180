#include "quirks.h"

#include <cstring>
#include <map>
#include <sstream>

namespace quirks {
namespace {

cl_icd_dispatch &below()
{
    static cl_icd_dispatch calls{};
    return calls;
}

std::map<std::string, std::string> readSettings()
{
    std::map<std::string, std::string> settings;
    const char *variable = secure_getenv("QUIRKS");
    std::istringstream words(variable ? variable : "");
    for (std::string word; words >> word;) {
        const std::size_t equals = word.find('=');
        settings[word.substr(0, equals)] =
            equals == std::string::npos ? "" : word.substr(equals + 1);
    }
    return settings;
}

} // namespace

std::optional<std::string> text(const std::string &name)
{
    static const auto settings = readSettings();
    const auto found = settings.find(name);
    return found == settings.end() ? std::nullopt : std::optional(found->second);
}

std::optional<std::uint64_t> number(const std::string &name)
{
    const auto value = text(name);
    if (!value)
        return std::nullopt;
    return std::stoull(*value) << (value->ends_with('G') ? 30U : value->ends_with('M') ? 20U : 0U);
}

const cl_icd_dispatch &real()
{
    return below();
}

} // namespace quirks

// NOLINTBEGIN(readability-identifier-naming): the parameters are named as cl_layer.h has them
cl_int clGetLayerInfo(cl_layer_info param_name, size_t param_value_size, void *param_value,
                      size_t *param_value_size_ret)
{
    const cl_layer_api_version version = CL_LAYER_API_VERSION_100;
    if (param_name != CL_LAYER_API_VERSION || (param_value && param_value_size < sizeof version))
        return CL_INVALID_VALUE;
    if (param_value)
        std::memcpy(param_value, &version, sizeof version);
    if (param_value_size_ret)
        *param_value_size_ret = sizeof version;
    return CL_SUCCESS;
}

cl_int clInitLayer(cl_uint num_entries, const cl_icd_dispatch *target_dispatch,
                   cl_uint *num_entries_ret, const cl_icd_dispatch **layer_dispatch_ret)
{
    static cl_icd_dispatch calls{};
    *num_entries_ret = std::min<cl_uint>(num_entries, sizeof calls / sizeof(void *));
    std::memcpy(&quirks::below(), target_dispatch, *num_entries_ret * sizeof(void *));
    calls = quirks::real();
    quirks::overrideIdentity(calls);
    quirks::overrideMemory(calls);
    quirks::overrideCommands(calls);
    quirks::overrideSvm(calls);
    quirks::overrideContexts(calls);
    quirks::overrideBrokenCalls(calls);
    *layer_dispatch_ret = &calls;
    return CL_SUCCESS;
}

// Khronos' loader calls this instead, from 2026 on.
extern "C" cl_int clInitLayerWithProperties(cl_uint num_entries,
                                            const cl_icd_dispatch *target_dispatch,
                                            cl_uint *num_entries_ret,
                                            const cl_icd_dispatch **layer_dispatch_ret,
                                            const cl_properties *)
{
    return clInitLayer(num_entries, target_dispatch, num_entries_ret, layer_dispatch_ret);
}
// NOLINTEND(readability-identifier-naming)
