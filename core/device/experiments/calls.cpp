#include "calls/alignment.h"
#include "calls/matrix.h"
#include "lab/leak.h"
#include "lab/sizing.h"

namespace clmemlab {

namespace {

// Two regions, pageable memory and pinned memory.
constexpr double mostHeld = 4;

// Odd sizes at odd offsets, and at last one whole allocation, as most programs move it.
std::vector<Range> rangesUpTo(Bytes largest)
{
    std::vector<Range> ranges{
        {13_B, 4_KiB + 3_B}, {4_KiB + 3_B, 1_MiB + 3_B}, {4_KiB + 3_B, 20_MiB + 3_B}};
    std::erase_if(ranges, [&](Range range) { return range.end() * 5 / 4 > largest; });
    ranges.push_back({0_B, largest});
    return ranges;
}

std::vector<HostSide> sidesFor(const Device &device, Use use, Bytes size)
{
    if (!factsOf(use).needsHostMemory)
        return {HostSide::Pageable};
    // The largest size takes most of the time. On a CPU every side is the same memcpy, and a GPU's
    // driver moves each row of a rectangle by itself unless the memory is pinned.
    constexpr Bytes mostForEverySide = 64_MiB;
    if (size > mostForEverySide && device.type == DeviceType::Cpu)
        return {HostSide::Pageable};
    if (size > mostForEverySide && use != Use::Read && use != Use::Write)
        return {HostSide::Pinned};
    return allOf<HostSide>();
}

// Returns whether the memory itself works at this size.
bool testEveryUse(Lab &lab, CallMatrix &matrix, MemoryKind kind, Range range)
{
    const Bytes regionSize = range.offset > 0_B ? range.end() + smallestChunk : range.size;
    for (const Use use : allOf<Use>()) {
        if (functionOf(use, kind).empty())
            continue;
        for (const HostSide side : sidesFor(lab.device(), use, range.size)) {
            Range moved = range;
            if (side == HostSide::Pinned && range.offset == 0_B
                && range.size > HostBlocks::pinnedOverhead * 2)
                moved.size -= HostBlocks::pinnedOverhead;
            const Sample cell{.series =
                                  std::string(factsOf(use).needsHostMemory ? nameOf(side) : ""),
                              .size = moved.size,
                              .at = moved.offset.count};
            if (!matrix.test({use, side, moved, regionSize}, cell) && use == Use::Addressing)
                return false;
        }
    }
    return true;
}

// A call may take a reference to its buffer and never give it back.
void lookForLeakingCall(Lab &lab, MemoryKind kind)
{
    std::vector<Use> uses = allOf<Use>();
    std::erase_if(uses, [&](Use use) {
        const Sample *first =
            findSample(lab.trial(), catalogue::useBytes(catalogue::Calls::name, use), kind);
        return !first || !first->value || failureOf(lab.trial(), use, kind);
    });
    const auto leakWith = [&](std::span<const Use> some) {
        return leakIn(lab, [&] {
            HostBlocks host(lab);
            CallTester tester(lab, host, kind, leakProbe);
            tester.test(Use::Addressing, HostSide::Pageable, {0_B, leakProbe});
            for (const Use use : some)
                tester.test(use, HostSide::Pageable, {0_B, smallestChunk});
        });
    };
    lab.step({steps::release, leakProbe}, [&] {
        if (!leakWith(uses) || leakWith({}))
            return;
        for (const Use &use : uses) {
            if (auto leak = leakWith({&use, 1})) {
                leak->series = nameOf(use);
                lab.record(catalogue::Calls::leaked, *leak);
                return;
            }
        }
    });
}

} // namespace

void catalogue::Calls::run(Lab &lab, MemoryKind kind)
{
    const Bytes largest = workingSize(lab, kind, likelySize(lab, kind, 256_MiB, mostHeld), 1);
    CallMatrix matrix(lab, kind);
    bool memoryWorks = true;
    for (const Range range : rangesUpTo(largest))
        memoryWorks = memoryWorks && testEveryUse(lab, matrix, kind, range);
    matrix.diagnose();
    if (memoryWorks)
        lookForSlowAlignment(lab, kind, largest);
    if (memoryWorks && largest >= leakProbe && !findSample(lab.trial(), Single::leaked, kind))
        lookForLeakingCall(lab, kind);
}

} // namespace clmemlab
