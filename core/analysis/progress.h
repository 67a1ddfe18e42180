#pragma once

#include "model/run.h"

namespace clmemlab {

// From 0 to 1. It moves with each step, and counts only the kinds of memory that the device has.
double progressOf(const Plan &plan, const Trial &trial);

// Those that have not begun yet.
std::vector<std::string> experimentsLeft(const Plan &plan, const Trial &trial);

} // namespace clmemlab
