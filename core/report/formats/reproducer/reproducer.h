#pragma once

#include "analysis/findings.h"
#include "text/numbers.h"

namespace clmemlab {

// One C file for a finding, or else for the run's most severe that has one. Otherwise, why there is
// none.
Result<QString> reproducerOf(const Run &run, std::optional<Focus> focus = {});

} // namespace clmemlab
