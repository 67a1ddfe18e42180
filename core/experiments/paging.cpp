#include "host/memory.h"
#include "lab/hoard.h"
#include "lab/mapping.h"
#include "lab/sizing.h"
#include "lab/streamer.h"

#include <map>

namespace clmemlab {
namespace {

// Caches and a busy core make memory up to three times slower; a bus or a disk, ten times or more.
constexpr double spillSlowdown = 4;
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
    lab.measure(
        {.metric = "first_touch", .size = size, .unit = Unit::Rate}, [&](Sample &firstTouch) {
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
                afterHost.push_back(secondsOf([&] { mapping.unmap(); })
                                    + streamer.read(*region, all, sum));
            }
            setValue(firstTouch, ratesOf(size, spreadOf(first)));
            for (const auto &[series, seconds] :
                 {std::pair{"warm", warm}, {"after-host", afterHost}}) {
                Sample read{.metric = "read", .series = series, .size = size, .unit = Unit::Rate};
                setValue(read, ratesOf(size, spreadOf(seconds)));
                lab.record(read);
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
        : m_lab(&lab), m_hoard(lab, kind, chunk), m_set{0_B, roundDown(chunk, setGranule)}
    {}

    // Goes round and round, so that each chunk is met after the others have had their turn.
    Level at(Bytes total)
    {
        m_hoard.resize(total);
        Streamer streamer = readerFor(*m_lab);
        const Link::Quiet quiet(m_lab->link());
        std::map<std::size_t, std::vector<double>> seconds;
        std::vector<double> means;
        const auto indices = chunksToTime();
        for (int pass = 0; pass < passesPerLevel; ++pass) {
            double sum = 0;
            for (const std::size_t index : indices) {
                m_lab->link().checkpoint();
                const auto &[region, seed] = m_hoard.pieces()[index];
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
        const std::size_t held = m_hoard.pieces().size();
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
    Hoard m_hoard;
    Range m_set;
    std::map<Seed, std::uint32_t> m_sums;
    double m_secondsPerChunk = 1;
};

void recordLevel(Lab &lab, Bytes total, const Level &level)
{
    for (const auto &[index, rate] : level.chunks) {
        Sample chunk{
            .metric = "read", .series = "chunk", .size = total, .at = index, .unit = Unit::Rate};
        setValue(chunk, rate);
        lab.record(chunk);
    }
    const auto count = [&](const char *metric, double value, Unit unit) {
        lab.record({.metric = metric, .size = total, .value = value, .unit = unit});
    };
    const HostMemory host = hostMemory();
    const ProcessMemory own = ownMemory();
    count("resident_bytes", own.resident.real(), Unit::Bytes);
    count("host_available_bytes", host.available.real(), Unit::Bytes);
    count("swap_used_bytes", host.swapUsed.real(), Unit::Bytes);
    if (const auto free = lab.deviceFree())
        count("device_free_bytes", free->real(), Unit::Bytes);
    count("minor_faults", static_cast<double>(own.minorFaults), Unit::Count);
    count("major_faults", static_cast<double>(own.majorFaults), Unit::Count);
}

// The usual speed of the totals so far that are too large for a cache.
std::optional<double> baseline(const Lab &lab)
{
    std::vector<double> rates;
    for (const Sample &sample : lab.trial().samples)
        if (sample.subject == lab.subject() && sample.series == "all" && sample.value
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
        if (slowest.high > usual / spillSlowdown)
            return std::nullopt;
        slowdown = usual / slowest.median;
    }
    return slowdown;
}

void measureResidency(Lab &lab, MemoryKind kind, Bytes chunk)
{
    const Bytes ceiling =
        std::min({lab.allowance().size, provenLimit(lab, "chunked", kind).value_or(largestSize),
                  chunk * Hoard::mostPieces});
    const Bytes stride = roundUp(std::max(ceiling / mostLevels, chunk), chunk);
    Residency residency(lab, kind, chunk);
    Bytes healthy = stride;
    for (Bytes total = stride; total <= ceiling; total += stride) {
        const bool ok = lab.measure(
            {.metric = "read", .series = "all", .size = total, .unit = Unit::Rate},
            [&](Sample &sample) {
                const Level level = residency.at(total);
                setValue(sample, level.all);
                recordLevel(lab, total, level);

                const auto usual = baseline(lab);
                if (!usual || level.slowest().high > *usual / spillSlowdown)
                    healthy = total;
                else if (!findSample(lab.trial(), lab.subject(), "slowdown"))
                    if (const auto slowdown = confirmedSlowdown(residency, healthy, total, *usual))
                        lab.record({.metric = "slowdown",
                                    .size = healthy + stride,
                                    .at = healthy.count,
                                    .value = slowdown,
                                    .unit = Unit::Ratio});
            });
        if (!ok)
            return;
    }
}

} // namespace

// What touching memory costs, and at what total it stops being resident.
void runPaging(Lab &lab, MemoryKind kind)
{
    const SmallPages asInMostPrograms;
    const Bytes chunk = workingSize(lab, kind, preferredChunk(lab, kind, 8));
    measureTouches(lab, kind, likelySize(lab, kind, std::min(chunk, 256_MiB), 1));
    measureResidency(lab, kind, chunk);
}

} // namespace clmemlab
