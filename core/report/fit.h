#pragma once

#include "model/run.h"
#include "report/page.h"

namespace clmemlab {

// "1024x1024x512:float", as the command takes it.
QString volumeArgument(const Volume &volume);

// Whether the plan's volume fits, and how to split it. Adds nothing if the plan has none.
void addFit(Page &page, const Run &run, const Trial &trial);

} // namespace clmemlab
