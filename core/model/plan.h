#pragma once

#include "model/device.h"
#include "model/volume.h"

namespace clmemlab {

constexpr Bytes smallestChunk = 4_KiB;
constexpr double longestTimeout = 86400;
// Each costs a whole timeout, so after so many a search gives only a range.
constexpr int mostHangs = 3;

// Environment variables for a worker, as NAME=VALUE.
using Variant = std::vector<std::string>;

// What the user asked for.
struct Plan
{
    std::vector<std::string> experiments{}; // none for the default run
    // What a default run was made of when this one began. Runs from 0.1.0 do not say.
    std::vector<std::string> defaults{};
    std::vector<MemoryKind> kinds = allOf<MemoryKind>();
    std::optional<Bytes> budget{};
    std::optional<Bytes> chunk{};
    double timeout = 30; // seconds that one call may stay silent
    bool oversubscribe = false;
    std::vector<Variant> variants{}; // each runs after the unchanged baseline
    std::vector<Volume> volumes{};   // for `fit`, which holds them all at once

    bool operator==(const Plan &) const = default;
};

} // namespace clmemlab
