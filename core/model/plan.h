#pragma once

#include "model/device.h"

namespace clmemlab {

constexpr Bytes smallestChunk = 4_KiB;
constexpr double longestTimeout = 86400;

// What the user asked for.
struct Plan
{
    std::vector<std::string> experiments{}; // none for the default run
    std::vector<MemoryKind> kinds = allOf<MemoryKind>();
    std::optional<Bytes> budget{};
    std::optional<Bytes> chunk{};
    double timeout = 30; // seconds that one call may stay silent
    bool oversubscribe = false;

    bool operator==(const Plan &) const = default;
};

} // namespace clmemlab
