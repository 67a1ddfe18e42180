#pragma once

#include "lab/timing.h"

#include <iostream>

namespace clmemlab {

// For benchmarks: a figure beside its target, which is the most or else the least that it may be.
inline void printFigure(const std::string &what, double value, const char *unit, double target,
                        bool most)
{
    std::cout << what << ": " << value << ' ' << unit << (most ? ", at most " : ", at least ")
              << target << ((most ? value <= target : value >= target) ? ": met\n" : ": MISSED\n");
}

} // namespace clmemlab
