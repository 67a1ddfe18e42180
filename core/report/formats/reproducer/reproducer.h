#pragma once

#include "model/run.h"
#include "text/numbers.h"

namespace clmemlab {

// One C file for the run's most severe finding that has one. Otherwise, why there is none.
Result<QString> reproducerOf(const Run &run);

} // namespace clmemlab
