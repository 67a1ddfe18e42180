#include "host/memory.h"
#include "lab/chunkset.h"
#include "lab/mapping.h"
#include "lab/sizing.h"
#include "lab/streamer.h"

#include <map>

namespace clmemlab {
namespace {

using catalogue::Paging;
constexpr double fewestLevels = 8;
constexpr std::uint64_t mostLevels = 128;
constexpr int passesPerLevel = 3;

Streamer readerFor(Lab &lab)
{
    return {lab, layoutsToTry(lab.device()).front()};
}

// Some drivers compile a kernel at its first launch, which must not count as a first touch.
void warmUp(Lab &lab, Streamer &streamer)
{
    const Range set{0_B, setGranule};
    const Seed seed = lab.nextSeed();
    const RegionPtr region = lab.allocate(MemoryKind::Buffer, set.size);
    streamer.write(*region, set, seed);
    streamer.read(*region, set, streamer.patternSum(set, seed));
}

// A new allocation, the same when warm, and again after the host has touched every page.
void measureTouches(Lab &lab, MemoryKind kind, Bytes size)
{
    lab.measure(Paging::firstTouch, {.size = size}, [&](Sample &firstTouch) {
        const Range all{0_B, size};
        Streamer streamer = readerFor(lab);
        std::vector<double> first;
        std::vector<double> warm;
        std::vector<double> afterHost;
        warmUp(lab, streamer);
        for (int pass = 0; pass < passesPerLevel; ++pass) {
            lab.link().checkpoint();
            const Seed seed = lab.nextSeed();
            const std::uint32_t sum = streamer.patternSum(all, seed);
            const RegionPtr region = lab.allocate(kind, size);
            first.push_back(streamer.write(*region, all, seed));
            warm.push_back(streamer.read(*region, all, sum));

            Mapping mapping(*region, all, Access::ReadWrite);
            for (Bytes page; page < size; page += 4_KiB)
                writePattern(mapping.bytes().subspan(page.count, 1), page, seed);
            // Drivers move the pages back at either of these.
            afterHost.push_back(secondsOf(lab.clock(), [&] { mapping.unmap(); })
                                + streamer.read(*region, all, sum));
        }
        setValue(firstTouch, ratesOf(size, spreadOf(first)));
        for (const auto &[series, seconds] :
             {std::pair{Paging::warm, warm}, {Paging::afterHost, afterHost}}) {
            Sample read{.series = series, .size = size};
            setValue(read, ratesOf(size, spreadOf(seconds)));
            lab.record(Paging::read, read);
        }
    });
}

struct Level
{
    Spread all;
    std::map<std::size_t, Spread> chunks; // GB/s, by index

    // Each chunk is judged by its better passes, which a passing disturbance does not reach.
    [[nodiscard]] auto extremes() const
    {
        return std::ranges::minmax_element(chunks, {},
                                           [](const auto &chunk) { return chunk.second.high; });
    }
    [[nodiscard]] Spread slowest() const { return extremes().min->second; }
    [[nodiscard]] Spread fastest() const { return extremes().max->second; }
};

// Holds a total in chunks, and times reading them.
class Residency
{
public:
    Residency(Lab &lab, MemoryKind kind, Bytes chunk)
        : m_lab(&lab), m_chunks(lab, kind, chunk), m_set{0_B, roundDown(chunk, setGranule)}
    {}

    // Goes round and round, so that each chunk is met after the others have had their turn.
    Level at(Bytes total)
    {
        m_chunks.resize(total);
        Streamer streamer = readerFor(*m_lab);
        const Link::Quiet quiet(m_lab->link());
        std::map<std::size_t, std::vector<double>> seconds;
        std::vector<double> means;
        const auto indices = chunksToTime();
        for (int pass = 0; pass < passesPerLevel; ++pass) {
            double sum = 0;
            for (const std::size_t index : indices) {
                m_lab->link().checkpoint();
                const auto &[region, seed, wasIntact] = m_chunks.pieces()[index];
                if (!m_sums.contains(seed))
                    m_sums[seed] = streamer.patternSum(m_set, seed);
                sum += seconds[index].emplace_back(streamer.read(*region, m_set, m_sums[seed]));
            }
            means.push_back(sum / static_cast<double>(indices.size()));
        }
        m_secondsPerChunk = spreadOf(means).median;
        Level level{ratesOf(m_set.size, spreadOf(means)), {}};
        for (const auto &[index, times] : seconds)
            level.chunks[index] = ratesOf(m_set.size, spreadOf(times));
        return level;
    }

private:
    // All of them while that is quick, and otherwise some from the oldest to the newest.
    [[nodiscard]] std::vector<std::size_t> chunksToTime() const
    {
        constexpr double secondsPerPass = 0.02;
        const std::size_t held = m_chunks.pieces().size();
        const std::size_t count =
            std::min(held, static_cast<std::size_t>(std::clamp<double>(
                               secondsPerPass / m_secondsPerChunk, 3, mostLevels)));
        std::vector<std::size_t> indices;
        indices.reserve(count);
        for (std::size_t place = 0; place < count; ++place)
            indices.push_back(place * (held - 1) / std::max<std::size_t>(count - 1, 1));
        return indices;
    }

    Lab *m_lab;
    ChunkSet m_chunks;
    Range m_set;
    std::map<Seed, std::uint32_t> m_sums;
    double m_secondsPerChunk = 1;
};

void recordLevel(Lab &lab, Bytes total, const Level &level)
{
    for (const auto &[index, rate] : level.chunks) {
        Sample chunk{.series = Paging::chunk, .size = total, .at = index};
        setValue(chunk, rate);
        lab.record(Paging::read, chunk);
    }
    const auto count = [&](const Metric &metric, double value) {
        lab.record(metric, {.size = total, .value = value});
    };
    const HostMemory host = hostMemory();
    const ProcessMemory own = ownMemory();
    count(Paging::resident, own.resident.real());
    count(Paging::hostAvailable, host.available.real());
    count(Paging::swapUsed, host.swapUsed.real());
    if (const auto free = lab.deviceFree())
        count(Paging::deviceFree, free->real());
    count(Paging::minorFaults, static_cast<double>(own.minorFaults));
    count(Paging::majorFaults, static_cast<double>(own.majorFaults));
}

// The usual speed of the totals so far that are too large for a cache.
std::optional<double> baseline(const Lab &lab)
{
    std::vector<double> rates;
    for (const Sample &sample : lab.trial().samples)
        if (sample.subject == lab.subject() && sample.series == Paging::all && sample.value
            && sample.size >= beyondCaches(lab.device()))
            rates.push_back(*sample.value);
    return rates.empty() ? std::nullopt : std::optional(spreadOf(rates).high);
}

// A busy neighbour slows down any total. Paging goes away when memory is given back, and comes
// back when it is taken again, twice over.
std::optional<double> confirmedSlowdown(Residency &residency, Bytes healthy, Bytes total,
                                        double usual)
{
    double slowdown = 0;
    for (int round = 0; round < 2; ++round) {
        if (residency.at(healthy).fastest().high < usual / 2)
            return std::nullopt;
        const Spread slowest = residency.at(total).slowest();
        if (slowest.high > usual / Paging::spillSlowdown)
            return std::nullopt;
        slowdown = usual / slowest.median;
    }
    return slowdown;
}

// The largest total so far at which no chunk was slow. It comes from the samples, so that a fresh
// worker knows it too.
Bytes lastHealthyTotal(const Lab &lab, double usual, Bytes least)
{
    std::map<Bytes, bool> isHealthy;
    for (const Sample &chunk : samplesOf(lab.trial(), Paging::read, Paging::chunk))
        if (chunk.subject == lab.subject())
            isHealthy.try_emplace(chunk.size.value_or(0_B), true).first->second &=
                chunk.high > usual / Paging::spillSlowdown;
    Bytes healthy = least;
    for (const auto &[total, fast] : isHealthy)
        if (fast)
            healthy = total;
    return healthy;
}

void lookForSpill(Lab &lab, Residency &residency, const Level &level, Bytes total, Bytes stride)
{
    const auto usual = baseline(lab);
    if (!usual || level.slowest().high > *usual / Paging::spillSlowdown
        || findSample(lab.trial(), Paging::slowdown, lab.subject().kind))
        return;
    const Bytes healthy = lastHealthyTotal(lab, *usual, stride);
    if (const auto slowdown = confirmedSlowdown(residency, healthy, total, *usual))
        lab.record(Paging::slowdown,
                   {.size = healthy + stride, .at = healthy.count, .value = slowdown});
}

void measureResidency(Lab &lab, MemoryKind kind, Bytes chunk)
{
    const Bytes ceiling =
        std::min({lab.allowance().size,
                  provenLimit(lab, catalogue::Chunked::verified, kind).value_or(largestSize),
                  chunk * ChunkSet::mostPieces});
    const Bytes stride = roundUp(std::max(ceiling / mostLevels, chunk), chunk);
    Residency residency(lab, kind, chunk);
    for (Bytes total = stride; total <= ceiling; total += stride) {
        lab.setProgress((total - stride / 2).real() / ceiling.real());
        const bool ok =
            lab.measure(Paging::read, {.series = Paging::all, .size = total}, [&](Sample &sample) {
                const Level level = residency.at(total);
                setValue(sample, level.all);
                recordLevel(lab, total, level);
                lookForSpill(lab, residency, level, total, stride);
            });
        if (!ok)
            return;
    }
}

} // namespace

void Paging::run(Lab &lab, MemoryKind kind)
{
    const SmallPages asInMostPrograms;
    const Bytes piece = workingSize(lab, kind, preferredChunk(lab, kind, fewestLevels));
    measureTouches(lab, kind, likelySize(lab, kind, std::min(piece, 256_MiB), 1));
    measureResidency(lab, kind, piece);
}

} // namespace clmemlab
