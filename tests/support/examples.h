#pragma once

#include "model/run.h"

namespace clmemlab {

// A discrete GPU with 8 GiB that reports a maximum of 4 GiB.
Device exampleGpu();

// A made-up run on it with every kind of field set: a wall at 2 GiB, and one wrong byte.
Run exampleRun();

} // namespace clmemlab
