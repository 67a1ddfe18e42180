#include "host/drivers.h"

#include "host/files.h"

#include <fstream>
#include <sstream>

namespace clmemlab {
namespace {

namespace fs = std::filesystem;

std::string valueIn(const Environment &environment, const std::string &name)
{
    const auto found = environment.find(name);
    return found == environment.end() ? std::string() : found->second;
}

std::string libraryIn(const fs::path &icdFile)
{
    std::string line;
    std::getline(std::ifstream(icdFile) >> std::ws, line);
    return line.substr(0, line.find_last_not_of(" \t\r") + 1);
}

} // namespace

// ocl-icd takes OCL_ICD_VENDORS as a folder, an .icd file or a library, and has
// OPENCL_VENDOR_PATH; Khronos' loader adds the libraries in OCL_ICD_FILENAMES.
std::vector<std::string> registeredDrivers(const Environment &environment)
{
    std::vector<std::string> libraries;
    const auto add = [&](const std::string &library) {
        if (!library.empty() && std::ranges::count(libraries, library) == 0)
            libraries.push_back(library);
    };
    std::istringstream named(valueIn(environment, "OCL_ICD_FILENAMES"));
    for (std::string library; std::getline(named, library, ':');)
        add(library);

    const std::string usual = valueIn(environment, "OPENCL_VENDOR_PATH");
    const fs::path vendors = usual.empty() ? "/etc/OpenCL/vendors" : usual;
    const fs::path chosen = valueIn(environment, "OCL_ICD_VENDORS");
    std::error_code missing;
    if (chosen.empty() || fs::is_directory(chosen, missing)) {
        for (const fs::path &file : entriesOf(chosen.empty() ? vendors : chosen))
            if (file.extension() == ".icd")
                add(libraryIn(file));
    } else if (chosen.extension() == ".icd") {
        add(libraryIn(fs::exists(vendors / chosen, missing) ? vendors / chosen : chosen));
    } else {
        add(chosen);
    }
    return libraries;
}

std::error_code isolateDriver(Environment &environment, const std::string &library,
                              const fs::path &folder)
{
    if (!(std::ofstream(folder / "driver.icd") << library << '\n' << std::flush))
        return {errno, std::generic_category()};
    environment.erase("OCL_ICD_FILENAMES");
    // CUDA's loader, and older ones from ROCm and Khronos, put no slash before the file's name.
    environment["OCL_ICD_VENDORS"] = folder.string() + '/';
    return {};
}

// On a CPU device page faults dominate a search; huge pages make them five times cheaper.
void prepareForWorker(Environment &environment)
{
    std::string &tunables = environment["GLIBC_TUNABLES"];
    if (tunables.find("glibc.malloc.hugetlb") == std::string::npos)
        tunables += (tunables.empty() ? "" : ":") + std::string("glibc.malloc.hugetlb=1");
}

const char *workerFileName()
{
    return "clmemlab-worker";
}

} // namespace clmemlab
