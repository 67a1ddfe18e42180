

#include "lab/leak.h"
#include "search/runner.h"

namespace clmemlab {

void catalogue::Single::run(Lab &lab, MemoryKind kind)
{
    lookForLeak(lab, kind);
    Search search{.ceiling = lab.allowance(),
                  .reported = reportedMaximum(lab.device(), kind),
                  .free = usesVideoMemory(lab.device(), kind) ? lab.deviceFree() : std::nullopt};
    // The size itself must fit the device's size_t.
    if (lab.device().addressBits == 32 && search.ceiling.size >= 4_GiB)
        search.ceiling = {4_GiB - 1_B, Reason::AddressBits};

    const auto trySize = [&](Bytes size, bool fully) {
        const Seed seed = lab.nextSeed();
        const RegionPtr region = lab.allocate(kind, size);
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
}

} // namespace clmemlab
