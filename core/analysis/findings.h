#pragma once

#include "model/findingid.h"
#include "model/run.h"

namespace clmemlab {

struct Finding
{
    FindingId id = FindingId::Corruption;
    Subject subject{};
    std::optional<double> value{};
    Unit unit = Unit::Bytes;
    std::optional<Attempt> evidence{};
    std::optional<Sample> measurement{};
    std::optional<double> low{}; // where the value is the top of a bracket
    std::optional<Use> use{};    // where it is about one call, and the memory itself works
};

// At most one of each id for each kind of memory and use, the most severe first.
std::vector<Finding> findingsOf(const Trial &trial);

// Whether it is that finding, or stands in for it because its cause is known.
bool countsAs(const Finding &finding, FindingId id);

// Whether a leak is of a little with each allocation. Its value is then what each leaves.
bool isSmallLeak(const Finding &finding);

// The search that a failure of the memory itself ended, if it left a size that is worth using.
const Sample *limitBelow(const Trial &trial, const Finding &finding);

// Whether the size of an attempt is a total held in chunks, and not that of one piece.
bool heldChunks(const Trial &trial, const Attempt &attempt);

// The first refusal of each experiment and kind that the reported maximum does not excuse, where no
// search has looked for its cause.
std::vector<Attempt> refusalsOutsideSearches(const Trial &trial);

// Whether a limit is the driver's own, and not what other programs had left free.
bool isDriversLimit(const Trial &trial, const Sample &limit);

} // namespace clmemlab
