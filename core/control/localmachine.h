#pragma once

#include "control/machine.h"

namespace clmemlab {

// The one that this program runs on.
MachinePtr localMachine(const SystemRoot &root = realRoot());

} // namespace clmemlab
