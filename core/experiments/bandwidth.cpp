#include "lab/sizing.h"
#include "lab/streamer.h"

#include <bit>
#include <map>

namespace clmemlab {
namespace {

enum class Operation : std::uint8_t { Write, Read, Copy };

constexpr auto namesOf(Operation)
{
    return names("write", "read", "copy");
}

// Long enough that a launch's own cost is well under one percent.
constexpr double peakSeconds = 0.005;
constexpr double sweepSeconds = 0.002;

// Two regions to stream over. The source always holds the pattern of `m_seed` up to `m_valid`.
class Bench
{
public:
    Bench(Lab &lab, MemoryKind kind, Bytes size)
        : m_lab(&lab), m_source(lab, kind, size), m_target(lab, kind, size / 2)
    {}

    // GB/s over the first `size` bytes. A copy's set is half source and half target.
    Spread rate(Operation operation, Bytes size, const Layout &layout, double aim, int samples)
    {
        const Range set{0_B, operation == Operation::Copy ? size / 2 : size};
        const auto once = prepare(operation, set, layout);
        const std::uint32_t passes = repeatsToLast(aim, once);
        const Spread seconds = sampleSeconds(m_lab->link(), samples, [&] { return once(passes); });
        if (operation != Operation::Read)
            m_lab->prover().check(operation == Operation::Copy ? *m_target : *m_source, set,
                                  m_seed);
        return ratesOf(size
                           * (operation == Operation::Read
                                  ? Streamer(*m_lab, layout).walks(set, passes)
                                  : passes),
                       seconds);
    }

    // The least and the most of several ratios: a busy host stretches only some.
    void compareTimers(Sample &sample, Bytes size, const Layout &layout)
    {
        const std::uint32_t passes =
            repeatsToLast(peakSeconds, prepare(Operation::Read, {0_B, size}, layout));
        std::vector<double> ratios;
        for (int count = 0; count < 5; ++count)
            if (const auto ratio =
                    Streamer(*m_lab, layout).timerRatio(*m_source, {0_B, size}, passes))
                ratios.push_back(*ratio);
        if (ratios.empty())
            sample.status = Status::Unsupported;
        else
            setValue(sample,
                     {std::ranges::min(ratios), spreadOf(ratios).median, std::ranges::max(ratios)});
    }

private:
    // What was in memory before never passes the check that follows.
    std::function<double(std::uint32_t)> prepare(Operation operation, Range set,
                                                 const Layout &layout)
    {
        Streamer streamer(*m_lab, layout);
        if (operation == Operation::Write || m_valid < set.size
            || (operation == Operation::Copy && m_copied)) {
            m_seed = m_lab->nextSeed();
            m_valid = set.size;
            m_copied = false;
            if (operation != Operation::Write)
                m_lab->prover().fill(*m_source, set, m_seed);
        }
        if (operation == Operation::Write)
            return [=, this](std::uint32_t passes) mutable {
                return streamer.write(*m_source, set, m_seed, passes);
            };
        if (operation == Operation::Copy) {
            m_copied = true;
            return [=, this](std::uint32_t passes) mutable {
                return streamer.copy(*m_target, *m_source, set, passes);
            };
        }
        if (m_summed != std::pair(m_seed, set.size))
            m_sum = streamer.patternSum(set, m_seed);
        m_summed = {m_seed, set.size};
        return [=, this](std::uint32_t passes) mutable {
            return streamer.read(*m_source, set, m_sum, passes);
        };
    }

    Lab *m_lab;
    LazyRegion m_source;
    LazyRegion m_target;
    Seed m_seed = 0;
    Bytes m_valid;
    bool m_copied = false;
    std::pair<Seed, Bytes> m_summed;
    std::uint32_t m_sum = 0;
};

// Devices under-report their caches, so the report only ever makes this larger.
Bytes peakSize(Lab &lab, MemoryKind kind)
{
    const Bytes wanted =
        livesOnHost(lab.device(), kind) ? std::max(512_MiB, lab.device().cacheSize * 16) : 4_GiB;
    return workingSize(lab, kind, likelySize(lab, kind, std::min(wanted, 4_GiB), 1.5), 0.5);
}

std::string tunedMetric(Operation operation)
{
    return "tuned_" + std::string(nameOf(operation));
}

std::string layoutName(const Layout &layout)
{
    return "access-" + std::to_string(layout.width * 4) + "-streams-"
           + std::to_string(layout.streams) + "-group-" + std::to_string(layout.groupSize)
           + "-tile-" + std::to_string(layout.tile.count);
}

// An earlier kind of memory, or an earlier worker, may have tuned this already.
std::optional<Layout> recordedLayout(const Lab &lab, Operation operation)
{
    for (const Layout &layout : layoutsToTry(lab.device()))
        for (const Sample &sample : lab.trial().samples)
            if (sample.metric == tunedMetric(operation) && sample.series == layoutName(layout))
                return layout;
    return std::nullopt;
}

std::optional<Layout> tunedLayout(Lab &lab, Bench &bench, Operation operation, Bytes size)
{
    if (!recordedLayout(lab, operation))
        lab.measure({.metric = tunedMetric(operation), .size = size, .unit = Unit::Rate},
                    [&](Sample &best) {
                        for (const Layout &layout : layoutsToTry(lab.device())) {
                            const Spread rate = bench.rate(operation, size, layout, 0, 3);
                            if (rate.median > best.value) {
                                setValue(best, rate);
                                best.series = layoutName(layout);
                            }
                        }
                    });
    return recordedLayout(lab, operation);
}

// Powers of two, and half steps where the last cache usually ends.
std::vector<Bytes> sweepSizes(Bytes peak)
{
    std::vector<Bytes> sizes;
    for (const Bytes size : sizesUpTo(peak, 2)) {
        if (size < peak)
            sizes.push_back(size);
        if (size >= 8_MiB && size <= 64_MiB && size < peak)
            sizes.push_back(size + size / 2);
    }
    return sizes;
}

// Reads windows from one end of the largest allocation to the other, to show a slow tail.
void sampleAlong(Lab &lab, MemoryKind kind, const Layout &layout)
{
    constexpr std::uint64_t places = 8;
    // Kernels that were built since the limit was found have taken a little of it.
    const Bytes free =
        usesVideoMemory(lab.device(), kind) ? lab.deviceFree().value_or(largestSize) : largestSize;
    const Bytes largest = provenLimit(lab, "single", kind).value_or(lab.device().maxAllocation);
    const Bytes size = roundDown(std::min({largest, lab.allowance().size, free - free / 256}),
                                 setGranule * places);
    const Bytes window{std::bit_floor(std::min(size / places, livesOnHost(lab.device(), kind)
                                                                  ? beyondCaches(lab.device())
                                                                  : 4_GiB)
                                          .count)};
    if (window < setGranule)
        return;

    RegionPtr region;
    const Seed seed = lab.nextSeed();
    Streamer streamer(lab, layout);
    for (std::uint64_t place = 0; place < places; ++place) {
        const Range set{roundDown((size - window) * place / (places - 1), setGranule), window};
        const bool ok =
            lab.measure({.metric = "read",
                         .series = "along",
                         .size = window,
                         .at = set.offset.count,
                         .unit = Unit::Rate},
                        [&](Sample &sample) {
                            if (!region) {
                                region = lab.allocate(kind, size);
                                // Only a full allocation pushes its tail off a card. Host memory
                                // has nowhere to go.
                                if (isDiscrete(lab.device()))
                                    lab.prover().fill(*region, seed);
                            }
                            lab.prover().fill(*region, set, seed);
                            const std::uint32_t sum = streamer.patternSum(set, seed);
                            setValue(sample, ratesOf(window, sampleSeconds(lab.link(), 3, [&] {
                                                         return streamer.read(*region, set, sum);
                                                     })));
                        });
        if (!ok)
            return;
    }
}

// The layout that reads fastest, unless something failed.
std::optional<Layout> measureSets(Lab &lab, MemoryKind kind, bool sweep)
{
    const std::vector<Bytes> earlierPeaks = sizesTimed(lab, "write", "peak");
    if (lab.isLaterTurn() && earlierPeaks.empty())
        return std::nullopt;
    const Bytes peak = earlierPeaks.empty() ? peakSize(lab, kind) : earlierPeaks.back();
    Bench bench(lab, kind, peak);
    // All tuning comes first: NVIDIA's driver clears memory that an earlier experiment released
    // in the background, which takes a tenth of the bandwidth for a moment.
    std::map<Operation, Layout> layouts;
    for (const Operation operation : allOf<Operation>()) {
        const auto layout =
            tunedLayout(lab, bench, operation,
                        std::min(peak, livesOnHost(lab.device(), kind) ? 256_MiB : 1_GiB));
        if (!layout)
            return std::nullopt;
        layouts[operation] = *layout;
    }
    if (kind == lab.plan().kinds.front() && !lab.isLaterTurn())
        lab.measure({.metric = "timer_ratio", .unit = Unit::Ratio}, [&](Sample &sample) {
            bench.compareTimers(sample, std::min(peak, 64_MiB), layouts[Operation::Read]);
        });

    const auto measureAll = [&](const char *series, Bytes size, double aim, int samples) {
        return std::ranges::all_of(allOf<Operation>(), [&](Operation operation) {
            return lab.measure(
                {.metric = std::string(nameOf(operation)),
                 .series = series,
                 .size = size,
                 .unit = Unit::Rate},
                [&](Sample &sample) {
                    setValue(sample, bench.rate(operation, size, layouts[operation], aim, samples));
                    if (size == peak && size < beyondCaches(lab.device()))
                        sample.reason = Reason::MayBeCached;
                });
        });
    };
    for (const Bytes size : sweep ? sweepSizes(peak) : std::vector<Bytes>())
        if (!measureAll("sweep", size, sweepSeconds, 3))
            return std::nullopt;
    return measureAll("peak", peak, peakSeconds, 3) ? std::optional(layouts[Operation::Read])
                                                    : std::nullopt;
}

} // namespace

// How fast kernels write, read and copy. The default run measures only the peak.
void runBandwidth(Lab &lab, MemoryKind kind)
{
    const bool sweep = !lab.plan().experiments.empty() && !lab.isLaterTurn();
    if (const auto layout = measureSets(lab, kind, sweep); layout && sweep)
        sampleAlong(lab, kind, *layout);
}

} // namespace clmemlab
