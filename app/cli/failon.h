#pragma once

#include "cli/arguments.h"

namespace clmemlab {

// The exit status of a run that has ended. Where that is 125, says why.
Exit statusOf(const Run &run, const FailOn &failOn);

} // namespace clmemlab
