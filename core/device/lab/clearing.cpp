#include "lab/clearing.h"

#include "model/budget.h"

namespace clmemlab {

void Clearing::released(const Device &device, MemoryKind kind, Bytes size)
{
    // Measured on an H200. Smaller cards have less memory and less bandwidth alike.
    constexpr double forTheWholeCard = 0.4;
    if (familyOf(device) != DriverFamily::Nvidia || !usesVideoMemory(device, kind))
        return;
    const double share = size.real() / std::max(device.globalSize, 1_B).real();
    m_seconds = std::min(secondsLeft() + share * forTheWholeCard, forTheWholeCard);
    m_sinceRelease.restart();
}

double Clearing::secondsLeft() const
{
    return std::max(m_seconds - m_sinceRelease.seconds(), 0.0);
}

} // namespace clmemlab
