#include "experiments/chunkcost.h"

#include "lab/sizing.h"
#include "lab/streamer.h"
#include "lab/timing.h"

#include <bit>

namespace clmemlab {

namespace {

enum class Reach : std::uint8_t { Launches, Arguments, Table };
constexpr auto namesOf(Reach)
{
    return names("launches", "arguments", "table");
}

// The same array once in one piece and once in chunks, and the same walk over either.
class SplitArray
{
public:
    SplitArray(Lab &lab, MemoryKind kind, Bytes size, std::uint64_t count)
        : m_lab(&lab), m_size(size), m_seed(lab.nextSeed()), m_whole(filled(kind, {0_B, size}))
    {
        std::vector<std::uintptr_t> addresses;
        for (Bytes at; at < size; at += size / count)
            addresses.push_back(reinterpret_cast<std::uintptr_t>(
                m_chunks.emplace_back(filled(kind, {at, size / count}))->hostAddress()));
        m_table = lab.allocate(MemoryKind::Buffer, smallestChunk);
        m_table->write(0_B, bytesOf(addresses));
    }

    // The two take turns, so that whatever else the machine does slows both.
    Spread slowdown(Reach reach, bool random)
    {
        Region &totals = m_lab->prover().scratch();
        const std::uint32_t sum =
            totalOf(totals, [&] { run({walk("walkPattern", random, {m_seed})}); });
        const auto timed = [&](const std::vector<Launch> &launches) {
            double seconds = 0;
            if (totalOf(totals, [&] { seconds = secondsOf([&] { run(launches); }); }) != sum)
                throw wrongResult();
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
        run({launchOf("spread", range, {region.get(), m_seed})});
        return region;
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

void measureChunkCost(Lab &lab, MemoryKind kind, const std::vector<std::uint64_t> &counts)
{
    const Bytes size = workingSize(
        lab, kind, likelySize(lab, kind, livesOnHost(lab.device(), kind) ? 256_MiB : 1_GiB, 2.1),
        1);
    for (const std::uint64_t count : counts) {
        std::optional<SplitArray> array;
        for (const Reach reach : allOf<Reach>()) {
            for (const bool random : {false, true}) {
                const auto measure = [&](Sample &sample) {
                    if (!array)
                        array.emplace(lab, kind, size, count);
                    setValue(sample, array->slowdown(reach, random));
                };
                if ((reach != Reach::Table || isSvm(kind))
                    && !lab.measure(
                        {.metric = "slowdown",
                         .series = (random ? "random-" : "stream-") + std::string(nameOf(reach)),
                         .size = size,
                         .at = count,
                         .unit = Unit::Ratio},
                        measure))
                    return;
            }
        }
    }
}

// What splitting an array costs, by each way in which a kernel can reach the chunks.
void runChunkCost(Lab &lab, MemoryKind kind)
{
    measureChunkCost(lab, kind, {2, 4, 8, mostChunksTimed});
}

} // namespace clmemlab
