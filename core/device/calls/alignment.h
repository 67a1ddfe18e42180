#pragma once

#include "lab/lab.h"

namespace clmemlab {

// Times a read and a write of up to `largest` bytes from an odd host address, beside an aligned
// one. Where that is much slower, it finds the least alignment that is not.
void lookForSlowAlignment(Lab &lab, MemoryKind kind, Bytes largest);

} // namespace clmemlab
