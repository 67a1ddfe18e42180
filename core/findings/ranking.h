#pragma once

#include "model/sample.h"

namespace clmemlab {

enum class Rank : std::uint8_t { Unranked, Same, Better, Worse };

// How a later figure stands to an earlier one. It differs only beyond both spreads and beyond
// `tolerance`, a share. "At least" is never taken for a limit: it can show only that a limit on
// the other side is lower.
Rank rankOf(const Sample &before, const Sample &after, double tolerance);

} // namespace clmemlab
