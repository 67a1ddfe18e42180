#pragma once

#include "lab/clock.h"
#include "model/device.h"

namespace clmemlab {

// NVIDIA's driver clears released video memory in the background, which takes a tenth of the
// bandwidth. This estimates when it has finished.
class Clearing
{
public:
    explicit Clearing(const Clock &clock) : m_sinceRelease(clock) {}

    void released(const Device &device, MemoryKind kind, Bytes size);
    [[nodiscard]] double secondsLeft() const;

private:
    Stopwatch m_sinceRelease;
    double m_seconds = 0; // that were left at the last release
};

} // namespace clmemlab
