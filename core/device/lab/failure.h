#pragma once

#include "model/pattern.h"

#include <functional>

namespace clmemlab {

// Unwinds the body of a step, releasing what it held. Lab::step turns it into the step's outcome.
struct Failure
{
    Outcome outcome{};
};

// A kernel reported success without doing its work from this offset on.
inline Failure notCovered(Bytes offset)
{
    return {{.status = Status::Corrupted,
             .reason = Reason::NotCovered,
             .mismatch = Mismatch{.offset = offset}}};
}

// A kernel's result over the data from this offset on is not what the host worked out.
inline Failure wrongResult(Bytes offset = {})
{
    return {{.status = Status::Corrupted,
             .reason = Reason::WrongResult,
             .mismatch = Mismatch{.offset = offset}}};
}

inline Failure notForKind()
{
    return {{.status = Status::Unsupported, .reason = Reason::NotForKind}};
}

// How `body` ends, as a value.
Outcome outcomeOf(const std::function<void()> &body);

// These two end the whole request.
struct Cancelled
{};
struct ContextLost
{};

// Throws a Failure unless bytes that the host has seen hold the pattern.
void requirePattern(std::span<const std::uint8_t> bytes, Bytes offset, Seed seed);

} // namespace clmemlab
