#pragma once

#include "analysis/findings.h"

namespace clmemlab {

// The operations that show a finding, if any do.
std::optional<Replay> scenarioOf(const Trial &trial, const Finding &finding);

} // namespace clmemlab
