#include "experiments/edges.h"

#include "lab/hostwork.h"
#include "lab/mapping.h"
#include "lab/sizing.h"
#include "workbench/scanner.h"

namespace clmemlab {

namespace {

using catalogue::Edges;

constexpr Bytes margin = 64_KiB;

// Each call is made on all of a region and then on its end, so that both its size
// and its offset meet the edge.
std::array<Range, 2> wholeThenEnd(Bytes size)
{
    return {{{0_B, size}, {size - margin, margin}}};
}

class Calls
{
public:
    Calls(Lab &lab, MemoryKind kind, Bytes size)
        : m_lab(&lab), m_kind(kind), m_size(size), m_region(lab, kind, size)
    {}

    void create()
    {
        const Seed seed = m_lab->nextSeed();
        m_lab->prover().fill(*m_region, {0_B, margin}, seed);
        m_lab->prover().check(*m_region, {0_B, margin}, seed);
    }

    void addressing()
    {
        const Seed seed = m_lab->nextSeed();
        m_lab->prover().fill(*m_region, seed);
        m_lab->prover().check(*m_region, seed);
    }

    void read()
    {
        const HostPages host = m_lab->allocateOnHost(m_size);
        fromDevice([&](Range range, Seed seed) {
            m_region->read(range.offset, {host.get(), range.size.count});
            checkOnHost(m_lab->link(), {host.get(), range.size.count}, range.offset, seed);
        });
    }

    void write()
    {
        const HostPages host = m_lab->allocateOnHost(m_size);
        toDevice([&](Range range, Seed seed) {
            fillOnHost(m_lab->link(), {host.get(), range.size.count}, range.offset, seed);
            m_region->write(range.offset, {host.get(), range.size.count});
        });
    }

    void fill()
    {
        Scanner scanner(*m_lab);
        for (const Range range : wholeThenEnd(m_size)) {
            const Seed word = m_lab->nextSeed();
            m_region->fill(range, word);
            if (const auto wrong = firstOtherWord(scanner, range, word)) {
                const std::array expected{word};
                Mismatch mismatch{wrong->offset,
                                  {bytesOf(expected).begin(), bytesOf(expected).end()},
                                  Data(sizeof word)};
                m_region->read(wrong->offset, mismatch.actual);
                throw Failure{{.status = Status::Corrupted, .mismatch = mismatch}};
            }
        }
    }

    void copy()
    {
        const RegionPtr source = m_lab->allocate(m_kind, m_size);
        toDevice([&](Range range, Seed seed) {
            m_lab->prover().fill(*source, range, seed);
            m_region->copy(*source, range);
        });
    }

    void map()
    {
        // A discrete GPU maps through a copy on the host, whose room this holds.
        const HostPages room =
            livesOnHost(m_lab->device(), m_kind) ? nullptr : m_lab->allocateOnHost(m_size);
        toDevice([&](Range range, Seed seed) {
            m_lab->prover().fill(*m_region, range, ~seed);
            Mapping mapping(*m_region, range, Access::ReadWrite);
            checkOnHost(m_lab->link(), mapping.bytes(), range.offset, ~seed);
            fillOnHost(m_lab->link(), mapping.bytes(), range.offset, seed);
            mapping.unmap();
        });
    }

    // A kernel writes through the sub-buffer, and the parent must show it.
    void subBuffer()
    {
        for (const Range range : wholeThenEnd(m_size)) {
            const Seed seed = m_lab->nextSeed();
            m_lab->prover().fill(*m_lab->driver().subRegion(*m_region, range), seed);
            Data end(margin.count);
            m_region->read(m_size - margin, end);
            checkOnHost(m_lab->link(), end, range.size - margin, seed);
            m_lab->prover().check(*m_lab->driver().subRegion(*m_region, range), seed);
        }
    }

private:
    std::optional<Range> firstOtherWord(Scanner &scanner, Range range, std::uint32_t word)
    {
        const Link::Compound noted(m_lab->link(), {.action = Action::CheckWord,
                                                   .region = m_region->number(),
                                                   .range = range,
                                                   .value = word});
        // An interval that wraps round: every other word.
        return scanner.find(*m_region, {range, Interval{{Scalar::Uint}, word + 1U, word - 1U}});
    }

    void fromDevice(const std::function<void(Range, Seed)> &fetch)
    {
        for (const Range range : wholeThenEnd(m_size)) {
            const Seed seed = m_lab->nextSeed();
            m_lab->prover().fill(*m_region, range, seed);
            fetch(range, seed);
        }
    }

    void toDevice(const std::function<void(Range, Seed)> &bring)
    {
        for (const Range range : wholeThenEnd(m_size)) {
            const Seed seed = m_lab->nextSeed();
            bring(range, seed);
            m_lab->prover().check(*m_region, range, seed);
        }
    }

    Lab *m_lab;
    MemoryKind m_kind;
    Bytes m_size;
    LazyRegion m_region;
};

void launchItems(Lab &lab, std::uint64_t items)
{
    constexpr std::uint32_t groupSize = 64;
    constexpr std::uint64_t itemsPerMark = 65536;
    std::vector<std::uint64_t> marks(items / itemsPerMark);
    const RegionPtr region = lab.allocate(MemoryKind::Buffer, 8_B * marks.size());
    clear(*region, region->size());
    lab.driver().run({builtInKernel("reach.cl", "markItems"),
                      items / groupSize,
                      groupSize,
                      {region.get()},
                      {0_B, {items}}});
    region->read(0_B, bytesOf(marks));
    const std::uint64_t sum = marks.size() * (marks.size() + 1) / 2 * itemsPerMark - marks.size();
    lab.link().note(
        {.action = Action::HostSum, .range = {0_B, region->size()}, .value = sum, .stride = 8_B});
    for (std::uint64_t index = 0; index < marks.size(); ++index)
        if (marks[index] != (index + 1) * itemsPerMark - 1)
            throw notCovered({index * itemsPerMark});
}

// This launch cannot be cut into slices, so on a GPU that may drive a display a small one is timed
// first.
void requireTimeFor(Lab &lab, std::uint64_t items)
{
    constexpr std::uint64_t fewItems = 1U << 26U;
    constexpr double longestLaunch = 0.5; // a quarter of the shortest watchdog
    if (lab.device().type == DeviceType::Cpu || lab.isDeviceIdle() || lab.plan().oversubscribe)
        return;
    launchItems(lab, fewItems); // builds the kernel
    const double seconds = secondsOf(lab.clock(), [&] { launchItems(lab, fewItems); });
    if (seconds * static_cast<double>(items) / fewItems > longestLaunch)
        throw Failure{{.status = Status::Budget, .reason = Reason::Watchdog}};
}

void tryColumn(Lab &lab, MemoryKind kind, Sample cell, Bytes size)
{
    static constexpr std::array afterCreate{std::pair{&Edges::addressing, &Calls::addressing},
                                            std::pair{&Edges::read, &Calls::read},
                                            std::pair{&Edges::write, &Calls::write},
                                            std::pair{&Edges::fill, &Calls::fill},
                                            std::pair{&Edges::copy, &Calls::copy},
                                            std::pair{&Edges::map, &Calls::map},
                                            std::pair{&Edges::subBuffer, &Calls::subBuffer}};
    const auto leaveOut = [&](Status status, Reason reason) {
        cell.status = status;
        cell.reason = reason;
    };
    const auto attempt = [&](const Metric &metric, const auto &body) {
        if (cell.status != Status::Ok) {
            lab.record(metric, cell);
            return true;
        }
        return lab.measure(metric, cell, [&](Sample &sample) {
            body();
            sample.value = size.real();
        });
    };
    if (lab.device().addressBits == 32 && size >= 4_GiB)
        leaveOut(Status::Unsupported, Reason::AddressBits);
    else if (size > lab.allowance().size)
        leaveOut(Status::Budget, lab.allowance().reason);

    // The count of work-items is the device's affair, whatever the memory.
    if (kind == lab.plan().kinds.front())
        attempt(Edges::workItems, [&] {
            requireTimeFor(lab, size.count);
            launchItems(lab, size.count);
        });
    Calls calls(lab, kind, size);
    if (!attempt(Edges::create, [&] { calls.create(); }))
        leaveOut(Status::Unsupported, Reason::NoSuchSize);
    for (const auto &[metric, call] : afterCreate)
        attempt(*metric, [&, call = call] { (calls.*call)(); });
}

} // namespace

void tryEdge(Lab &lab, MemoryKind kind, Bytes edge)
{
    for (const auto &[series, size] : {std::pair{Edges::below, edge - margin},
                                       {Edges::at, edge},
                                       {Edges::across, edge + margin}})
        tryColumn(lab, kind, {.series = series, .size = size, .at = edge.count}, size);
}

void Edges::run(Lab &lab, MemoryKind kind)
{
    for (const Bytes edge : edges)
        tryEdge(lab, kind, edge);
}

} // namespace clmemlab
