#pragma once

#include <string>
#include <vector>

// What stands between this process and the drivers. Ask once the platforms have been listed.
namespace clmemlab::opencl {

// "ocl-icd 2.3.1", and never a folder.
std::string loaderName();
// The file names of the layers that the loader did load.
std::vector<std::string> activeLayers();

} // namespace clmemlab::opencl
