#pragma once

#include "model/run.h"
#include "report/page.h"

// Whether the plan's arrays fit, and how to split them. There is nothing to say if it has none.

namespace clmemlab {

Text fitSentence(const Run &run, const Trial &trial);
void addFit(Page &page, const Run &run, const Trial &trial);

} // namespace clmemlab
