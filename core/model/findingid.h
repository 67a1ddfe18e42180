#pragma once

#include "model/names.h"

#include <cstdint>

namespace clmemlab {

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

struct FindingFacts
{
    std::string_view name{};
    bool fault = false; // or else a note
    int rank = 0;       // the most severe is 1
    // It explains this one, which is then no finding of its own.
    std::optional<FindingId> explains{};
};

constexpr FindingFacts factsOf(FindingId id)
{
    using enum FindingId;
    switch (id) {
    case AddressWrap: return {"address-wrap", true, 1, Corruption};
    case Corruption: return {"corruption", true, 2};
    case Crash: return {"crash", true, 3};
    case Hang: return {"hang", true, 4};
    case Leak: return {"leak", true, 5, BelowReported};
    case BadTimer: return {"bad-timer", true, 6};
    case BelowReported: return {"below-reported", true, 7};
    case AboveReported: return {"above-reported", false, 8};
    case LateFailure: return {"late-failure", false, 9};
    case AboveGlobal: return {"above-global", false, 10};
    case Spill: return {"spill", false, 11};
    case CopiedHostPtr: return {"copied-host-ptr", false, 12};
    }
    return {};
}

constexpr auto namesOf(FindingId)
{
    return namesFromFacts<FindingId>();
}

constexpr bool isFault(FindingId id)
{
    return factsOf(id).fault;
}

} // namespace clmemlab
