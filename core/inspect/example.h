#pragma once

#include "inspect/liveregion.h"

namespace clmemlab {

// Linked structs that point to strings in a second region, to try the struct view on.
struct LinkedExample
{
    static constexpr Bytes regionSize = 64_KiB;
    static QString declaration();

    // Both regions are SVM of that size, and all zeros.
    static void write(LiveRegion &planets, LiveRegion &names);
};

} // namespace clmemlab
