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
};

// At most one of each id for each kind of memory, the most severe first.
std::vector<Finding> findingsOf(const Trial &trial);

// Whether the size of an attempt is a total held in chunks, and not that of one piece.
bool heldChunks(const Trial &trial, const Attempt &attempt);

// The first refusal of each experiment and kind that the reported maximum does not excuse, where no
// search has looked for its cause.
std::vector<Attempt> refusalsOutsideSearches(const Trial &trial);

// Whether a limit is the driver's own, and not what other programs had left free.
bool isDriversLimit(const Trial &trial, const Sample &limit);

} // namespace clmemlab
