#pragma once

#include "host/budget.h"
#include "search/bracket.h"

namespace clmemlab {

// What is fixed when a search begins.
struct Search
{
    Allowance ceiling{};
    std::optional<Bytes> reported{}; // a wall below this is doubted, and repeated
    std::optional<Bytes> free{};     // on the device
    // With a stride, sizes climb by it and 1 % is close enough. Without, the search is exact.
    std::optional<Bytes> stride{};
};

// The next step to take, or nothing when the search is over. A pure function, so a fresh worker
// carries on where a dead one stopped.
std::optional<Step> nextStep(const Search &search, const Bracket &bracket);

// The `verified_bytes` sample, but for its cause. Until the search is over it reads "cancelled".
Sample limitOf(const Search &search, const Bracket &bracket);

// How much the attempt could have had by the counters: its holdings and the free memory.
std::optional<Bytes> roomAt(const Device &device, const Attempt &attempt);

// Whether so much room is clearly more than `size` and a driver's overhead need.
bool isAmple(Bytes room, Bytes size);

} // namespace clmemlab
