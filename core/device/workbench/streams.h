#pragma once

#include "lab/link.h"
#include "lab/region.h"
#include "model/inspection.h"

namespace clmemlab {

// Between a file and a region, a piece at a time.
void loadFile(Link &link, Region &region, const Load &load);
void saveFile(Link &link, const Region &region, const Save &save);

} // namespace clmemlab
