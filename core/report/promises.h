#pragma once

#include "findings/findings.h"
#include "report/text.h"

namespace clmemlab {

// What the specification promises about a finding, for the device's OpenCL version.
QString promiseText(const Device &device, FindingId id);

} // namespace clmemlab
