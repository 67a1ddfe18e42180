#include "experiments/chunkcost.h"

#include "lab/hostwork.h"
#include "lab/sizing.h"
#include "lab/streamer.h"
#include "lab/timing.h"

#include <bit>

namespace clmemlab {

namespace {

using catalogue::ChunkCost;
using Reach = ChunkCost::Reach;

// The array twice, and the table of its chunks.
constexpr double arraysHeld = 2.1;

// The same array once in one piece and once in chunks, and the same walk over either.
class SplitArray
{
public:
    SplitArray(Lab &lab, MemoryKind kind, Bytes size, std::uint64_t count)
        : m_lab(&lab), m_size(size), m_seed(lab.nextSeed()), m_whole(filled(kind, {0_B, size}))
    {
        for (Bytes at; at < size; at += size / count)
            m_chunks.push_back(filled(kind, {at, size / count}));
        m_table = lab.allocate(MemoryKind::Buffer, smallestChunk);
    }

    // The two take turns, so that whatever else the machine does slows both.
    Spread slowdown(Reach reach, bool random)
    {
        Region &totals = m_lab->prover().scratch();
        clear(totals, 4_B * totalWords);
        run({walk("walkPattern", random, {m_seed})});
        const std::uint32_t sum = sumOfWords(totals, totalWords);
        const auto timed = [&](const std::vector<Launch> &launches) {
            if (!launches.front().reached.empty())
                writeTable();
            clear(totals, 4_B * totalWords);
            const double seconds = secondsOf(m_lab->clock(), [&] { run(launches); });
            requireSumOfWords(totals, totalWords, sum);
            return seconds;
        };
        const std::vector<Launch> chunked = launchesFor(reach, random);
        const auto once = [&] {
            return timed(chunked) / timed({walk("walkWhole", random, {m_whole.get()})});
        };
        once();
        return sampleSeconds(m_lab->link(), 5, once);
    }

private:
    static constexpr Bytes access = 16_B;
    static std::uint32_t accessesIn(Bytes size)
    {
        return static_cast<std::uint32_t>(size / access);
    }

    [[nodiscard]] Launch launchOf(const char *name, Range range,
                                  const std::vector<Argument> &more) const
    {
        const Layout layout = usualLayout(m_lab->device());
        const Bytes tile = std::min(layout.groupSize == 1 ? layout.tile : 16_KiB, range.size);
        Launch launch{builtInKernel("chunks.cl", name),
                      range.size / tile,
                      layout.groupSize,
                      {accessesIn(range.offset), accessesIn(tile)},
                      range};
        launch.arguments.insert(launch.arguments.end(), more.begin(), more.end());
        return launch;
    }

    RegionPtr filled(MemoryKind kind, Range range)
    {
        RegionPtr region = m_lab->allocate(kind, range.size);
        Launch spread = launchOf("spread", range, {region.get(), m_seed});
        spread.setsUp = true;
        run({spread});
        return region;
    }

    void writeTable()
    {
        std::vector<std::uintptr_t> addresses;
        for (const RegionPtr &chunk : m_chunks) {
            m_lab->link().note({.action = Action::HostRamp,
                                .region = chunk->number(),
                                .range = {8_B * addresses.size(), 8_B},
                                .stride = 8_B});
            addresses.push_back(reinterpret_cast<std::uintptr_t>(chunk->hostAddress()));
        }
        m_table->write(0_B, bytesOf(addresses));
    }

    // A random walk makes a sixteenth as many accesses, anywhere in the array.
    [[nodiscard]] Launch walk(const char *name, bool random, std::vector<Argument> more,
                              std::optional<Range> part = {}) const
    {
        const auto shift =
            static_cast<std::uint32_t>(std::countr_zero(accessesIn(m_chunks.front()->size())));
        more.insert(more.begin(),
                    {&m_lab->prover().scratch(), random ? accessesIn(m_size) - 1 : 0, shift});
        return launchOf(name, random ? Range{0_B, m_size / 16} : part.value_or(Range{0_B, m_size}),
                        more);
    }

    [[nodiscard]] std::vector<Launch> launchesFor(Reach reach, bool random) const
    {
        std::vector<Launch> launches;
        std::vector<Argument> all;
        Launch byTable = walk("walkTable", random, {m_table.get()});
        for (std::uint32_t index = 0; index < m_chunks.size(); ++index) {
            const Region *chunk = m_chunks[index].get();
            launches.push_back(walk("walkOwn", random, {chunk, index},
                                    Range{chunk->size() * index, chunk->size()}));
            all.emplace_back(chunk);
            byTable.reached.push_back(chunk);
        }
        all.resize(mostChunksTimed, Argument(all.front()));
        if (reach != Reach::Launches)
            launches = {reach == Reach::Table ? byTable : walk("walkArguments", random, all)};
        return launches;
    }

    void run(const std::vector<Launch> &launches)
    {
        for (const Launch &launch : launches)
            m_lab->driver().run(launch);
    }

    Lab *m_lab;
    Bytes m_size;
    Seed m_seed;
    RegionPtr m_whole;
    std::vector<RegionPtr> m_chunks;
    RegionPtr m_table;
};

} // namespace

void measureChunkCost(Lab &lab, const Metric &slowdown, MemoryKind kind,
                      const std::vector<std::uint64_t> &counts)
{
    const Bytes wanted = livesOnHost(lab.device(), kind) ? 256_MiB : 1_GiB;
    const Bytes size = workingSize(lab, kind, likelySize(lab, kind, wanted, arraysHeld), 1);
    for (const std::uint64_t count : counts) {
        std::optional<SplitArray> array;
        for (const ChunkCost::Way &way : ChunkCost::ways) {
            if (way.reach == Reach::Table && !isSvm(kind))
                continue;
            const auto measure = [&](Sample &sample) {
                if (!array)
                    array.emplace(lab, kind, size, count);
                setValue(sample, array->slowdown(way.reach, way.random));
            };
            if (!lab.measure(slowdown, {.series = way.series, .size = size, .at = count}, measure))
                return;
        }
    }
}

void ChunkCost::run(Lab &lab, MemoryKind kind)
{
    measureChunkCost(lab, slowdown, kind, {2, 4, 8, mostChunksTimed});
}

} // namespace clmemlab
