#pragma once

#include <filesystem>
#include <string>
#include <vector>

// The shared libraries that this process has loaded.
namespace clmemlab {

struct Library
{
    std::filesystem::path path{};
    std::string buildId{}; // GNU's, in hex; empty when it has none
};

// The one that holds an address. Empty when none does.
Library libraryAt(const void *address);

// The address of a function in any of them, or null.
void *findFunction(const char *name);

// Those that define a symbol themselves.
std::vector<Library> librariesWith(const char *symbol);

} // namespace clmemlab
