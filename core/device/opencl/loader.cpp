#include "opencl/loader.h"

#include "host/libraries.h"
#include "opencl/api.h"

namespace clmemlab::opencl {

std::string loaderName()
{
    // cl_loader_info, which ocl-icd and newer versions of Khronos' loader have.
    using Query = cl_int (*)(cl_uint, std::size_t, void *, std::size_t *);
    constexpr cl_uint version = 2;
    constexpr cl_uint name = 3;
    if (const auto query =
            reinterpret_cast<Query>(clGetExtensionFunctionAddress("clGetICDLoaderInfoOCLICD"))) {
        const auto answer = [query](cl_uint question) {
            std::string text(256, '\0');
            query(question, text.size(), text.data(), nullptr);
            return trimmed(text);
        };
        return (answer(name) == "OpenCL ICD Loader" ? "ocl-icd" : answer(name)) + ' '
               + answer(version);
    }
    // The others have no name but their place.
    std::error_code missing;
    const std::filesystem::path file = std::filesystem::canonical(
        libraryAt(reinterpret_cast<const void *>(clGetPlatformIDs)).path, missing);
    const std::string folder = file.parent_path();
    if (folder.find("/cuda") != std::string::npos || folder.find("/targets/") != std::string::npos)
        return "CUDA's " + file.filename().string();
    if (folder.find("/rocm") != std::string::npos)
        return "ROCm's " + file.filename().string();
    return file.filename();
}

std::vector<std::string> activeLayers()
{
    std::vector<std::string> names;
    for (const Library &layer : librariesWith("clGetLayerInfo"))
        names.push_back(layer.path.filename());
    return names;
}

} // namespace clmemlab::opencl
