#pragma once

#include "model/run.h"
#include "report/page.h"

namespace clmemlab {

// Whether the plan's volume fits, and how to split it. Adds nothing if the plan has none.
void addFit(Page &page, const Run &run, const Trial &trial);

} // namespace clmemlab
