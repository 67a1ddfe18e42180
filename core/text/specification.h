#pragma once

#include "analysis/findings.h"
#include "text/numbers.h"

namespace clmemlab {

// What the specification promises about a finding, for the device's OpenCL version.
Text specificationText(const Device &device, FindingId id);

} // namespace clmemlab
