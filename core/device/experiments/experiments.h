#pragma once

#include "lab/lab.h"

namespace clmemlab {

// Does the lab's plan, all but the steps that earlier workers took.
void runPlan(Lab &lab);

} // namespace clmemlab
