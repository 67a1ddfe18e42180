#pragma once

#include "model/attempt.h"

namespace clmemlab {

// Unwinds the body of a step, releasing what it held. Lab::step turns it into the step's outcome.
struct Failure
{
    Outcome outcome{};
};

// These two end the whole request.
struct Cancelled
{};
struct ContextLost
{};

} // namespace clmemlab
