#pragma once

#include "lab/region.h"
#include "model/pattern.h"

// The host's part in a check. Each notes what it does, for a reproducer.

namespace clmemlab {

// Host memory gets, or must hold, the part of the pattern that the rectangle has in its region. A
// wrong byte throws a Failure.
void fillOnHost(Link &link, std::uint8_t *host, const Rect &rect, Seed seed);
void checkOnHost(Link &link, const std::uint8_t *host, const Rect &rect, Seed seed);

// The same around a read into the rectangle, which must also leave alone what lies between its rows
// and `hostGuard` bytes on each side.
constexpr Bytes hostGuard = 64_B;
void blankOnHost(Link &link, std::uint8_t *host, const Rect &rect);
void checkReadOnHost(Link &link, const std::uint8_t *host, const Rect &rect, Seed seed);

// A driver that pins pages faults them in on one core. This does it on all.
void touchOnHost(Link &link, std::span<std::uint8_t> host);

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
