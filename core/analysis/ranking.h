#pragma once

#include "model/sample.h"

namespace clmemlab {

enum class Rank : std::uint8_t {
    Unranked, // they are not the same measurement, or one is only "at least"
    Same,
    NotJudged, // they differ, but by no more than other programs can cause
    Better,
    Worse
};

// The most that a busy machine was seen to change a speed, with some room.
constexpr double disturbedFactor = 3;

inline bool isSetByOthers(const Sample &limit)
{
    return limit.reason == Reason::FreeMemory || limit.reason == Reason::Moving;
}

// How a later figure stands to an earlier one. It differs only beyond both spreads and beyond
// `tolerance`, a share; a speed that is not steady in both runs, only beyond `disturbedFactor`.
// "At least", and a limit that free memory set, can show only that a limit on the other side is
// lower.
Rank rankOf(const Sample &before, const Sample &after, double tolerance);

} // namespace clmemlab
