#include "lab/leak.h"

#include "host/memory.h"

#include <thread>

namespace clmemlab {

namespace {

// Above the size up to which malloc keeps what is freed.
constexpr Bytes leakProbe = 40_MiB;
constexpr std::uint64_t leakRounds = 4;

// Whether one round left about its size behind, in the worker or on the device.
bool roundLeaks(Lab &lab, MemoryKind kind)
{
    using namespace std::chrono_literals;
    const Bytes resident = ownMemory().resident;
    const auto free = lab.deviceFree();
    lab.prover().fill(*lab.allocate(kind, leakProbe), lab.nextSeed());
    const auto isItsSize = [](Bytes lost) {
        return lost > leakProbe * 3 / 4 && lost < leakProbe * 5 / 2;
    };
    // Some drivers release in the background, or at their next command.
    for (const auto pause : {1ms, 4ms, 15ms, 80ms, 0ms}) {
        if (!isItsSize(ownMemory().resident - resident)
            && !isItsSize(free.value_or(0_B) - lab.deviceFree().value_or(0_B)))
            return false;
        lab.prover().fill(lab.prover().scratch(), lab.nextSeed());
        std::this_thread::sleep_for(pause);
    }
    return true;
}

} // namespace

// A driver's pool grows once and is then reused; a leak grows every time.
void lookForLeak(Lab &lab, MemoryKind kind)
{
    if (lab.allowance().size < leakProbe * leakRounds || lab.device().maxAllocation < leakProbe)
        return;
    lab.step({steps::release, leakProbe}, [&] {
        for (std::uint64_t round = 0; round < leakRounds; ++round)
            if (!roundLeaks(lab, kind))
                return;
        lab.record(catalogue::Single::leaked,
                   {.size = leakProbe, .at = leakRounds, .value = (leakProbe * leakRounds).real()});
    });
}

} // namespace clmemlab
