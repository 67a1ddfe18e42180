#pragma once

#include "model/bytes.h"

#include <memory>

namespace clmemlab {

using HostPages = std::shared_ptr<std::uint8_t>;

// Untouched host memory straight from the kernel, aligned to a huge page. Null when refused.
HostPages allocatePages(Bytes size);

} // namespace clmemlab
