#include "lab/leak.h"

#include "host/memory.h"
#include "lab/repeats.h"

#include <thread>

namespace clmemlab {

namespace {

using catalogue::Single;
using namespace std::chrono_literals;

constexpr std::uint64_t leakRounds = 4;

// Memory in use, by each counter's name.
using InUse = std::map<std::string, Bytes>;

InUse memoryInUse(const Lab &lab)
{
    return {{Single::inProcess, ownMemory().resident},
            {Single::inShared, sharedMemory()},
            {Single::onCard, largestSize - lab.deviceFree().value_or(0_B)}};
}

bool isAboutTheProbe(Bytes size)
{
    return size > leakProbe * 3 / 4 && size < leakProbe * 5 / 2;
}

// The counter that is up by about one probe, if one stays so.
std::optional<std::string> counterThatRose(Lab &lab, const InUse &before)
{
    std::optional<std::string> risen;
    // Some drivers release in the background, or at their next command.
    for (const auto pause : {1ms, 4ms, 15ms, 80ms, 0ms}) {
        risen.reset();
        for (const auto &[counter, now] : memoryInUse(lab))
            if (!risen && isAboutTheProbe(now - before.at(counter)))
                risen = counter;
        if (!risen)
            break;
        lab.prover().fill(lab.prover().scratch(), lab.nextSeed());
        std::this_thread::sleep_for(pause);
    }
    return risen;
}

void recordPlace(Lab &lab, const InUse &before)
{
    const InUse now = memoryInUse(lab);
    const auto taken = [&](const char *counter) {
        return (now.at(counter) - before.at(counter)).real();
    };
    if (lab.deviceFree())
        lab.record(Single::takenOnCard, {.size = leakProbe, .value = taken(Single::onCard)});
    lab.record(Single::takenOnHost, {.size = leakProbe, .value = taken(Single::inProcess)});
}

void releaseLargeOnes(Lab &lab, MemoryKind kind)
{
    const auto round = [&] {
        const InUse before = memoryInUse(lab);
        const RegionPtr region = lab.allocate(kind, leakProbe);
        lab.prover().fill(*region, lab.nextSeed());
        if (isDiscrete(lab.device()) && !findSample(lab.trial(), Single::takenOnHost, kind))
            recordPlace(lab, before);
    };
    if (const auto leak = leakIn(lab, round))
        lab.record(Single::leaked, *leak);
}

// What each of so many small allocations left behind.
Bytes leftByEach(Lab &lab, MemoryKind kind, std::uint64_t count)
{
    const Bytes heap = ownHeap();
    const Bytes resident = ownMemory().resident;
    for (std::uint64_t index = 0; index < count; ++index)
        lab.prover().fill(*lab.allocate(kind, smallestChunk), lab.nextSeed());
    constexpr Bytes noise = 512_B;
    const Bytes inHeap = (ownHeap() - heap) / count;
    return inHeap > noise ? inHeap : (ownMemory().resident - resident) / count;
}

// A pool levels off as the batches grow.
void releaseSmallOnes(Lab &lab, MemoryKind kind)
{
    constexpr Bytes leastThatCounts = 1_KiB;
    constexpr Bytes mostLost = 64_MiB;
    leftByEach(lab, kind, 1);
    // Noting the operations would itself take memory.
    const Link::Compound unnoted(lab.link());
    const Link::Quiet quiet(lab.link());
    Sample leak{.series = Single::inProcess, .size = smallestChunk};
    Bytes each;
    for (std::uint64_t count = 64; count <= 4096 && (count <= 256 || each * count < mostLost);
         count *= 4) {
        each = leftByEach(lab, kind, count);
        if (each < leastThatCounts)
            return;
        leak.at = count;
        leak.value = (each * count).real();
    }
    lab.record(Single::leaked, leak);
}

// Throws the refusal that ends it, with `cure` as its reason if the size had worked before that.
void allocateUntilRefused(Lab &lab, MemoryKind kind, Bytes size, std::optional<Reason> cure,
                          std::uint64_t &rounds)
{
    constexpr int refusalsInARow = 3;
    const std::uint64_t enough =
        std::clamp<std::uint64_t>(lab.device().globalSize * 5 / 4 / size + 1, 3, 64);
    int refusals = 0;
    for (rounds = 0; rounds < enough;) {
        Outcome outcome =
            outcomeOf([&] { lab.prover().probe(*lab.allocate(kind, size), lab.nextSeed()); });
        if (outcome.ok()) {
            ++rounds;
            refusals = 0;
        } else if (outcome.status != Status::Refused || outcome.failedUse()) {
            throw Failure{outcome};
        } else if (++refusals == refusalsInARow) {
            outcome.reason = rounds > 0 ? cure : std::nullopt;
            throw Failure{outcome};
        }
    }
}

} // namespace

// A driver's pool grows once and is then reused; a leak grows every time.
std::optional<Sample> leakIn(Lab &lab, const std::function<void()> &round)
{
    std::string counter;
    for (std::uint64_t count = 0; count < leakRounds; ++count) {
        const InUse before = memoryInUse(lab);
        round();
        counter = counterThatRose(lab, before).value_or("");
        if (counter.empty())
            return std::nullopt;
    }
    // Two of the counters are the whole machine's, so they must stand still while nothing is done.
    const InUse idle = memoryInUse(lab);
    std::this_thread::sleep_for(100ms);
    if (memoryInUse(lab).at(counter) >= idle.at(counter) + leakProbe / 4)
        return std::nullopt;
    return Sample{.series = counter,
                  .size = leakProbe,
                  .at = leakRounds,
                  .value = (leakProbe * leakRounds).real()};
}

void lookForLeak(Lab &lab, MemoryKind kind)
{
    if (lab.allowance().size < leakProbe * leakRounds || lab.device().maxAllocation < leakProbe)
        return;
    const InUse before = memoryInUse(lab);
    const bool sawItAll = !lab.attemptAt({steps::release, leakProbe});
    lab.step({steps::release, leakProbe}, [&] { releaseLargeOnes(lab, kind); });
    const Sample *found = findSample(lab.trial(), Single::leaked, kind);
    if (!found) {
        lab.step({steps::release, smallestChunk}, [&] { releaseSmallOnes(lab, kind); });
    } else if (found->size == leakProbe) {
        Sample leak = *found;
        const auto lookAgain = [&] {
            const Bytes left = memoryInUse(lab).at(leak.series) - before.at(leak.series);
            leak.reason = sawItAll && left < leakProbe * leakRounds / 2 ? Reason::UntilContext
                                                                        : Reason::UntilProcess;
            lab.record(Single::leaked, leak);
        };
        lab.step({steps::release, leakProbe, 1}, lookAgain, Fresh::Context);
    }
}

// Other programs may take the memory at any moment, but not twice just after a fresh start.
bool lookForShrinkingLimit(Lab &lab, MemoryKind kind, Bytes size)
{
    std::uint64_t rounds = 0;
    const auto once = [&] { allocateUntilRefused(lab, kind, size, std::nullopt, rounds); };
    Step step{steps::cycle, size};
    if (const Outcome outcome = lab.step(step, once); outcome.status != Status::Refused) {
        if (outcome.status == Status::Corrupted && !outcome.failedUse())
            failsOnlyAtTimes(lab, step, 2, [&] {
                lab.prover().probe(*lab.allocate(kind, size), lab.nextSeed());
            });
        return false;
    }
    for (const Fresh fresh : {Fresh::Context, Fresh::Process}) {
        const Reason cure = fresh == Fresh::Context ? Reason::UntilContext : Reason::UntilProcess;
        const auto shrinksAgain = [&] {
            ++step.at;
            return lab.step(
                          step, [&] { allocateUntilRefused(lab, kind, size, cure, rounds); }, fresh)
                       .reason
                   == cure;
        };
        const bool shrankOnce = shrinksAgain();
        if (!shrankOnce || !shrinksAgain())
            continue;
        if (fresh == Fresh::Context && !lab.canRenewContext())
            continue;
        const auto cause = lab.attemptAt(step);
        // A worker that resumes knows only that the size had worked.
        if (rounds == 0 && !findSample(lab.trial(), Single::leaked, kind))
            rounds = 1;
        if (rounds > 0)
            lab.record(Single::leaked, {.series = Single::inLimit,
                                        .size = size,
                                        .at = rounds,
                                        .value = (size * rounds).real(),
                                        .reason = cure,
                                        .cause = cause});
        return true;
    }
    return false;
}

} // namespace clmemlab
