#pragma once

#include "model/names.h"

#include <cstdint>

namespace clmemlab {

// The most severe first.
enum class FindingId : std::uint8_t {
    AddressWrap,
    Intermittent,
    Corruption,
    Crash,
    Hang,
    FailingCall,
    Leak,
    BadTimer,
    BelowReported,
    AboveReported,
    LateFailure,
    AboveGlobal,
    CountLimit,
    Spill,
    CopiedHostPtr,
    SlowUnaligned,
};

struct FindingFacts
{
    std::string_view name{};
    bool fault = false; // or else a note
};

constexpr FindingFacts factsOf(FindingId id)
{
    using enum FindingId;
    switch (id) {
    case AddressWrap: return {"address-wrap", true};
    case Intermittent: return {"intermittent", true};
    case Corruption: return {"corruption", true};
    case Crash: return {"crash", true};
    case Hang: return {"hang", true};
    case FailingCall: return {"failing-call", true};
    case Leak: return {"leak", true};
    case BadTimer: return {"bad-timer", true};
    case BelowReported: return {"below-reported", true};
    case AboveReported: return {"above-reported"};
    case LateFailure: return {"late-failure"};
    case AboveGlobal: return {"above-global"};
    case CountLimit: return {"count-limit"};
    case Spill: return {"spill"};
    case CopiedHostPtr: return {"copied-host-ptr"};
    case SlowUnaligned: return {"slow-unaligned"};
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
