#include "analysis/places.h"

namespace clmemlab {

namespace {

using namespace catalogue;

std::optional<double> peakRead(const Trial &trial, MemoryKind kind)
{
    for (const Sample &read : samplesOf(trial, Bandwidth::read, Bandwidth::peak))
        if (read.subject.kind == kind && read.reason != Reason::MayBeCached)
            return read.value;
    return std::nullopt;
}

// Whether an allocation took most of its size by a counter.
std::optional<bool> showedIn(const Trial &trial, const Metric &taken, MemoryKind kind)
{
    const Sample *sample = findSample(trial, taken, kind);
    if (!sample)
        return std::nullopt;
    return sample->value > sample->size.value_or(0_B).real() * 0.75;
}

// A bus is many times slower than a card's memory. Without both speeds, the counter has to tell.
std::optional<bool> isOnCard(const Trial &trial, MemoryKind kind)
{
    const auto own = peakRead(trial, kind);
    const auto plain = peakRead(trial, MemoryKind::Buffer);
    if (kind != MemoryKind::Buffer && own && plain) {
        if (*own > *plain / 2)
            return true;
        if (*own < *plain / Paging::spillSlowdown)
            return false;
    }
    if (const auto counted = showedIn(trial, Single::takenOnCard, kind))
        return counted;
    return kind == MemoryKind::Buffer ? std::optional(true) : std::nullopt;
}

} // namespace

Place placeOf(const Trial &trial, MemoryKind kind)
{
    if (!isDiscrete(trial.device))
        return Place::OnlyMemory;
    const auto onCard = isOnCard(trial, kind);
    if (!onCard)
        return Place::Unknown;
    if (!*onCard)
        return Place::Host;
    const bool copied = factsOf(kind).overPages
                        || (isSvm(kind) && showedIn(trial, Single::takenOnHost, kind) == true);
    return copied ? Place::CardAndHost : Place::Card;
}

} // namespace clmemlab
