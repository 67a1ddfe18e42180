#pragma once

#include "lab/region.h"
#include "model/pattern.h"

// The host's part in a check. Each notes what it does, for a reproducer. `host` is ordinary memory,
// or begins where a mapping does.
namespace clmemlab {

// The pattern from `offset` on. A wrong byte throws a Failure.
void fillOnHost(Link &link, std::span<std::uint8_t> host, Bytes offset, Seed seed);
void checkOnHost(Link &link, std::span<const std::uint8_t> host, Bytes offset, Seed seed);

// 64-bit words that rise by a constant step, and their sum.
std::uint64_t rampOnHost(Link &link, std::span<std::uint8_t> host, std::uint64_t first);
// Throws a Failure unless the 64-bit words add up to `sum`.
void requireSumOnHost(Link &link, std::span<const std::uint8_t> host, std::uint64_t sum);

// Writes zeros to the start of a region.
void clear(Region &region, Bytes size);
// The sum of the first 32-bit words of a region, where kernels leave their results.
std::uint32_t sumOfWords(const Region &region, std::size_t count);
// Throws a Failure, blamed on the data from `offset`, unless that is `sum`.
void requireSumOfWords(const Region &region, std::size_t count, std::uint32_t sum,
                       Bytes offset = {});

} // namespace clmemlab
