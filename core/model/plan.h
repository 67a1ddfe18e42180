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
    std::vector<MemoryKind> kinds = allOf<MemoryKind>();
    std::optional<Bytes> budget{};
    std::optional<Bytes> chunk{};
    double timeout = 30; // seconds that one call may stay silent
    bool oversubscribe = false;
    std::vector<Variant> variants{}; // each runs after the unchanged baseline
    std::optional<Volume> volume{};  // for `fit`

    bool operator==(const Plan &) const = default;
};

} // namespace clmemlab
