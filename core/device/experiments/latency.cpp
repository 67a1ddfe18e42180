#include "lab/hostwork.h"
#include "lab/sizing.h"
#include "lab/timing.h"

namespace clmemlab {
namespace {

constexpr Bytes node = 128_B; // no two in one cache line
constexpr auto wordsPerNode = static_cast<std::uint32_t>(node / 4_B);
constexpr std::uint32_t chainFactor = 1664525;
constexpr std::uint32_t chainIncrement = 1013904223;
constexpr double secondsPerLaunch = 0.005; // so that the launch itself does not count
constexpr std::uint32_t mostWarmingLaunches = 12;

// Nanoseconds for each load of one work-item that follows a chain through `size` bytes.
Spread chaseThrough(Lab &lab, Region &region, Bytes size)
{
    const auto count = static_cast<std::uint32_t>(size / node);
    const Layout layout = usualLayout(lab.device());
    lab.driver().run({.kernel = builtInKernel("latency.cl", "linkNodes"),
                      .groups = layout.groupSize == 1 ? 1 : layout.groupsFor(size),
                      .groupSize = layout.groupSize,
                      .arguments = {&region, count, wordsPerNode, chainFactor, chainIncrement},
                      .range = {0_B, size},
                      .setsUp = true});

    // Each launch goes on where the last one stopped, so a large set is never met again in a cache.
    std::uint32_t at = 0;
    Region &end = lab.prover().scratch();
    const auto follow = [&](std::uint32_t steps) {
        const Launch launch{.kernel = builtInKernel("latency.cl", "chase"),
                            .arguments = {&region, at * wordsPerNode, steps, &end},
                            .range = {0_B, size}};
        const double seconds = secondsOf(lab.clock(), [&] { lab.driver().run(launch); });
        for (std::uint32_t step = 0; step < steps % count; ++step)
            at = (at * chainFactor + chainIncrement) & (count - 1);
        requireSumOfWords(end, 1, at * wordsPerNode);
        return seconds;
    };

    const std::uint32_t steps = repeatsToLast(secondsPerLaunch, follow);
    // One lap brings in a set that fits a cache; a set that takes longer than this does not fit.
    for (std::uint32_t warm = 0; warm < std::min(count / steps, mostWarmingLaunches); ++warm)
        follow(steps);
    const Spread seconds = sampleSeconds(lab.link(), 5, [&] { return follow(steps); });
    const double scale = 1e9 / steps;
    return {seconds.low * scale, seconds.median * scale, seconds.high * scale};
}

} // namespace

void catalogue::Latency::run(Lab &lab, MemoryKind kind)
{
    const std::vector<Bytes> earlier = sizesTimed(lab, latency);
    if (lab.isLaterTurn() && earlier.empty())
        return;
    const Bytes largest = lab.isLaterTurn()
                              ? earlier.back()
                              : workingSize(lab, kind, likelySize(lab, kind, 512_MiB, 1));
    LazyRegion region(lab, kind, largest);
    for (const Bytes size : lab.isLaterTurn() ? std::vector{largest} : sizesUpTo(largest, 2)) {
        if (!lab.measure(latency, {.size = size}, [&](Sample &sample) {
                setValue(sample, chaseThrough(lab, *region, size));
            }))
            return;
    }
}

} // namespace clmemlab
