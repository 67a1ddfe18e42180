

#include "lab/leak.h"
#include "lab/sizing.h"
#include "search/runner.h"

namespace clmemlab {

namespace {

// The largest that passed before memory was cycled. Half of it is clear of any wall.
Bytes sizeToCycle(const Lab &lab)
{
    Bytes largest;
    for (const Attempt &attempt : attemptsOf(lab.trial(), lab.subject())) {
        if (attempt.step.name == steps::cycle)
            return attempt.step.size;
        if (attempt.outcome.ok() && isSearchStep(attempt.step))
            largest = std::max(largest, attempt.step.size);
    }
    return roundDown(largest / 2, smallestChunk);
}

// Where a counter shows the card's memory, a leak would have been seen, unless the search is at
// odds with that.
bool mayHideALeak(const Lab &lab, MemoryKind kind, const Search &search)
{
    const Sample *limit = limitOf(lab.trial(), lab.subject());
    const Sample *leak = findSample(lab.trial(), catalogue::Single::leaked, kind);
    if (!limit || isPlainHostMemory(kind) || limit->reason == Reason::Intermittent
        || (leak && leak->reason))
        return false;
    if (limit->status == Status::Refused
        && (limit->reason == Reason::Moving || limit->value < search.reported.value_or(0_B).real()))
        return true;
    return search.probesTwice && !search.free && lab.attemptAt({steps::release, smallestChunk});
}

} // namespace

void catalogue::Single::run(Lab &lab, MemoryKind kind)
{
    lookForLeak(lab, kind);
    // Elsewhere the driver pins every page, which takes seconds.
    const bool probesAreCheap = factsOf(kind).home == Home::Device
                                || (!isDiscrete(lab.device()) && !isShadowed(lab.device(), kind));
    Search search{.ceiling = lab.allowance(),
                  .reported = reportedMaximum(lab.device(), kind),
                  .free = freeFor(lab, kind),
                  .probesTwice = probesAreCheap};
    // The size itself must fit the device's size_t.
    if (lab.device().addressBits == 32 && search.ceiling.size >= 4_GiB)
        search.ceiling = {4_GiB - 1_B, Reason::AddressBits};

    const auto trySize = [&](Bytes size, bool fully) {
        const Seed seed = lab.nextSeed();
        const RegionPtr region = lab.allocate(kind, size);
        // Or the first kernel would wait for a copy of data that it is about to overwrite.
        if (isShadowed(lab.device(), kind) && !failureOf(lab.trial(), Use::Migrate, kind))
            region->migrate(Migration::ToDeviceUndefined);
        if (fully) {
            lab.prover().fill(*region, seed);
            lab.prover().check(*region, seed);
        } else {
            lab.prover().probe(*region, seed);
        }
    };

    // A CPU takes seconds to fault gigabytes in, so something smaller is on the screen first.
    constexpr Bytes preview = 256_MiB;
    if (lab.device().type == DeviceType::Cpu && lab.trial().jobsDone == 0
        && std::min(search.ceiling.size, search.reported.value_or(largestSize)) > preview * 8)
        lab.step({steps::verify, preview}, [&] { trySize(preview, true); });
    runSearch(lab, search, trySize);
    if (const Bytes size = sizeToCycle(lab);
        size > 0_B && mayHideALeak(lab, kind, search) && lookForShrinkingLimit(lab, kind, size))
        runSearch(lab, search, trySize);
}

} // namespace clmemlab
