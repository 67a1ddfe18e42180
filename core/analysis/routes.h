#pragma once

#include "model/run.h"

namespace clmemlab {

// What one kind of memory and one route take to move some bytes, in seconds.
struct RouteTime
{
    MemoryKind kind = MemoryKind::Buffer;
    std::string route{};
    double roundTrip = 0;
    std::optional<double> upload{};
    std::optional<double> download{};
    double least = 0; // the round trip's spread
    double most = 0;
    bool disturbed = false;
    Bytes largestTimed{};
    int rank = 0; // from 1; routes that cannot be told apart share one
};

// The quickest round trip first. Between the sizes that were timed it interpolates, and beyond the
// largest it goes on at that rate.
std::vector<RouteTime> rankRoutes(const Trial &trial, Bytes size);

} // namespace clmemlab
