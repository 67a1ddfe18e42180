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

// The finding that a report is about: its trial's place in the run, and its own in findingsOf().
struct Focus
{
    std::size_t trial = 0;
    std::size_t finding = 0;
};

// The most severe, if there is any.
std::optional<Focus> worstFinding(const Run &run);

// Whether it is that finding, or stands in for it because its cause is known.
bool countsAs(const Finding &finding, FindingId id);

// Whether it is of one call that loses data, crashes, hangs or is refused, each time.
bool isBrokenCall(const Finding &finding);

// Whether memory was created, and refused only when it was used.
bool failedAfterCreate(const Attempt &attempt);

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
