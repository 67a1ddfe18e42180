#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <vector>

// How this system registers OpenCL drivers, and how a worker is given just one.
namespace clmemlab {

using Environment = std::map<std::string, std::string>;

// The library of each driver that is registered in the usual places. A loader may know of others.
std::vector<std::string> registeredDrivers(const Environment &environment);

// Makes a loader in this environment see only this driver, through files in an empty folder.
std::error_code isolateDriver(Environment &environment, const std::string &library,
                              const std::filesystem::path &folder);

// What every worker's environment needs.
void prepareForWorker(Environment &environment);
const char *workerFileName();

} // namespace clmemlab
