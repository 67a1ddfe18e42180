#include "lab/sizing.h"
#include "lab/streamer.h"

#include <bit>
#include <map>

namespace clmemlab {
namespace {

using catalogue::Bandwidth;

enum class Stream : std::uint8_t { Write, Read, Copy };

struct StreamMetrics
{
    Stream stream;
    const Metric *rate;
    const Metric *tuned;
};

constexpr std::array streams{
    StreamMetrics{Stream::Write, &Bandwidth::write, &Bandwidth::tunedWrite},
    StreamMetrics{Stream::Read, &Bandwidth::read, &Bandwidth::tunedRead},
    StreamMetrics{Stream::Copy, &Bandwidth::copy, &Bandwidth::tunedCopy}};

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
    Spread rate(Stream stream, Bytes size, const Layout &layout, double aim)
    {
        const Range set{0_B, stream == Stream::Copy ? size / 2 : size};
        const auto once = prepare(stream, set, layout);
        const std::uint32_t passes = repeatsToLast(aim, once);
        const Spread seconds =
            sampleSeconds(m_lab->link(), samplesInTurn(*m_lab), [&] { return once(passes); });
        if (stream != Stream::Read)
            m_lab->prover().check(stream == Stream::Copy ? *m_target : *m_source, set, m_seed);
        const std::uint64_t walks =
            stream == Stream::Read ? Streamer(*m_lab, layout).walks(set, passes) : passes;
        return ratesOf(size * walks, seconds);
    }

    // The least and the most of several ratios: a busy host stretches only some.
    void compareTimers(Sample &sample, Bytes size, const Layout &layout)
    {
        const std::uint32_t passes =
            repeatsToLast(peakSeconds, prepare(Stream::Read, {0_B, size}, layout));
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
    std::function<double(std::uint32_t)> prepare(Stream stream, Range set, const Layout &layout)
    {
        Streamer streamer(*m_lab, layout);
        if (stream == Stream::Write || m_valid < set.size || (stream == Stream::Copy && m_copied)) {
            m_seed = m_lab->nextSeed();
            m_valid = set.size;
            m_copied = false;
            if (stream != Stream::Write)
                m_lab->prover().fill(*m_source, set, m_seed);
        }
        if (stream == Stream::Write)
            return [=, this](std::uint32_t passes) mutable {
                return streamer.write(*m_source, set, m_seed, passes);
            };
        if (stream == Stream::Copy) {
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
    constexpr double target = 0.5; // of a copy, beside the set
    return workingSize(lab, kind, likelySize(lab, kind, std::min(wanted, 4_GiB), 1 + target),
                       target);
}

std::string layoutName(const Layout &layout)
{
    return "access-" + std::to_string(layout.width * 4) + "-streams-"
           + std::to_string(layout.streams) + "-group-" + std::to_string(layout.groupSize)
           + "-tile-" + std::to_string(layout.tile.count);
}

// An earlier kind of memory, or an earlier worker, may have tuned this already.
std::optional<Layout> recordedLayout(const Lab &lab, const Metric &tuned)
{
    for (const Layout &layout : layoutsToTry(lab.device()))
        if (!samplesOf(lab.trial(), tuned, layoutName(layout)).empty())
            return layout;
    return std::nullopt;
}

std::optional<Layout> tunedLayout(Lab &lab, Bench &bench, const StreamMetrics &metrics, Bytes size)
{
    if (!recordedLayout(lab, *metrics.tuned))
        lab.measure(*metrics.tuned, {.size = size}, [&](Sample &best) {
            for (const Layout &layout : layoutsToTry(lab.device())) {
                const Spread rate = bench.rate(metrics.stream, size, layout, 0);
                if (rate.median > best.value) {
                    setValue(best, rate);
                    best.series = layoutName(layout);
                }
            }
        });
    return recordedLayout(lab, *metrics.tuned);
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

    const Bytes free = freeFor(lab, kind).value_or(largestSize);
    const Bytes largest =
        provenLimit(lab, catalogue::Single::verified, kind).value_or(lab.device().maxAllocation);
    const Bytes takenByKernels = free / 256; // that were built since the limit was found
    const Bytes size = roundDown(std::min({largest, lab.allowance().size, free - takenByKernels}),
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
        const bool ok = lab.measure(
            Bandwidth::read, {.series = Bandwidth::along, .size = window, .at = set.offset.count},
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
    const std::vector<Bytes> earlierPeaks = sizesTimed(lab, Bandwidth::write, Bandwidth::peak);
    if (lab.isLaterTurn() && earlierPeaks.empty())
        return std::nullopt;
    const Bytes peak = earlierPeaks.empty() ? peakSize(lab, kind) : earlierPeaks.back();
    Bench bench(lab, kind, peak);
    // All tuning comes first, while the driver may still be clearing what was released.
    std::map<Stream, Layout> layouts;
    for (const StreamMetrics &metrics : streams) {
        const auto layout = tunedLayout(
            lab, bench, metrics, std::min(peak, livesOnHost(lab.device(), kind) ? 256_MiB : 1_GiB));
        if (!layout)
            return std::nullopt;
        layouts[metrics.stream] = *layout;
    }
    if (kind == lab.plan().kinds.front() && !lab.isLaterTurn())
        lab.measure(Bandwidth::timerRatio, {}, [&](Sample &sample) {
            bench.compareTimers(sample, std::min(peak, 64_MiB), layouts[Stream::Read]);
        });

    lab.waitForQuiet();
    const auto measureAll = [&](const char *series, Bytes size, double aim) {
        return std::ranges::all_of(streams, [&](const StreamMetrics &metrics) {
            return lab.measure(
                *metrics.rate, {.series = series, .size = size}, [&](Sample &sample) {
                    setValue(sample,
                             bench.rate(metrics.stream, size, layouts[metrics.stream], aim));
                    if (size == peak && size < beyondCaches(lab.device()))
                        sample.reason = Reason::MayBeCached;
                });
        });
    };
    for (const Bytes size : sweep ? sweepSizes(peak) : std::vector<Bytes>())
        if (!measureAll(Bandwidth::sweep, size, sweepSeconds))
            return std::nullopt;
    return measureAll(Bandwidth::peak, peak, peakSeconds) ? std::optional(layouts[Stream::Read])
                                                          : std::nullopt;
}

} // namespace

void Bandwidth::run(Lab &lab, MemoryKind kind)
{
    const bool everySize = !lab.plan().experiments.empty() && !lab.isLaterTurn();
    if (const auto layout = measureSets(lab, kind, everySize); layout && everySize)
        sampleAlong(lab, kind, *layout);
}

} // namespace clmemlab
