#pragma once

#include "model/budget.h"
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
    // An answer that was tried only once is probed again, since it may work only every other time.
    bool probesTwice = false;
};

// The number with the most trailing zeros strictly between two others: walls are round.
Bytes roundestBetween(Bytes low, Bytes high);

// The next step to take, or nothing when the search is over. A pure function, so a fresh worker
// carries on where a dead one stopped.
std::optional<Step> nextStep(const Search &search, const Bracket &bracket);

// The value and status of its result. Until the search is over it reads "cancelled".
Sample limitOf(const Search &search, const Bracket &bracket);

} // namespace clmemlab
