#pragma once

#include "model/run.h"

namespace clmemlab {

// In order of severity: faults, then notes.
enum class FindingId : std::uint8_t {
    AddressWrap,
    Corruption,
    Crash,
    Hang,
    Leak,
    BadTimer,
    BelowReported,
    AboveReported,
    LateFailure,
    AboveGlobal,
    Spill,
    CopiedHostPtr,
};

constexpr auto namesOf(FindingId)
{
    return names("address-wrap", "corruption", "crash", "hang", "leak", "bad-timer",
                 "below-reported", "above-reported", "late-failure", "above-global", "spill",
                 "copied-host-ptr");
}

constexpr bool isFault(FindingId id)
{
    return id <= FindingId::BelowReported;
}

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

// The first refusal of each experiment and kind that the reported maximum does not excuse, where no
// search has looked for its cause.
std::vector<Attempt> refusalsOutsideSearches(const Trial &trial);

// Whether a limit is the driver's own, and not what other programs had left free.
bool isDriversLimit(const Trial &trial, const Sample &limit);

} // namespace clmemlab
