#pragma once

#include "model/run.h"
#include "report/page.h"

// What `calls` found.

namespace clmemlab {

// How many checks passed, and up to what size. Empty with nothing to say.
Text callsSentence(const Trial &trial);

void addCalls(Page &page, const Trial &trial);

} // namespace clmemlab
