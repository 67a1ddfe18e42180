#pragma once

#include "host/cputimes.h"
#include "lab/clock.h"
#include "model/sample.h"

// Whether a timed figure can be held against another run's. docs/speeds.md states the rules.
namespace clmemlab {

constexpr bool isTimed(Unit unit)
{
    return unit == Unit::Rate || unit == Unit::Nanoseconds;
}

class DisturbanceWatch
{
public:
    explicit DisturbanceWatch(const Clock &clock) : m_time(clock) {}

    // Whether other work has competed with this process since it was made. Nothing where none was
    // seen, but not all of it can be.
    [[nodiscard]] std::optional<bool> wasCrowded() const;

private:
    CpuTimes m_start = cpuTimes();
    Stopwatch m_time;
};

// The median of all turns, between their outermost quartiles. `watched` says that other work
// would have been seen.
Sample withAnotherTurn(Sample figure, const Sample &turn, bool watched);

} // namespace clmemlab
