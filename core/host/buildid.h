#pragma once

#include <string>

namespace clmemlab {

// The GNU build id, in hex, of the loaded library that holds an address; empty when it has none.
std::string buildIdAt(const void *address);

} // namespace clmemlab
