#include "lab/mapping.h"
#include "lab/sizing.h"
#include "lab/slices.h"
#include "lab/timing.h"
#include "workbench/scanner.h"

namespace clmemlab {

namespace {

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
            checkOnHost(host.get(), range, seed);
        });
    }

    void write()
    {
        const HostPages host = m_lab->allocateOnHost(m_size);
        toDevice([&](Range range, Seed seed) {
            writeOnHost(host.get(), range, seed);
            m_region->write(range.offset, {host.get(), range.size.count});
        });
    }

    void fill()
    {
        Scanner scanner(*m_lab);
        for (const Range range : wholeThenEnd(m_size)) {
            const Seed word = m_lab->nextSeed();
            m_region->fill(range, word);
            // An interval that wraps round: every other word.
            if (const auto wrong = scanner.find(
                    *m_region, {range, Interval{{Scalar::Uint}, word + 1U, word - 1U}})) {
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
            checkOnHost(mapping.bytes().data(), range, ~seed);
            writeOnHost(mapping.bytes().data(), range, seed);
            mapping.unmap();
        });
    }

    // A kernel writes through the sub-buffer, and the parent must show it.
    void subBuffer()
    {
        for (const Range range : wholeThenEnd(m_size)) {
            const Seed seed = m_lab->nextSeed();
            m_lab->prover().fill(*m_region->subRegion(range), seed);
            Data end(margin.count);
            m_region->read(m_size - margin, end);
            requirePattern(end, range.size - margin, seed);
            m_lab->prover().check(*m_region->subRegion(range), seed);
        }
    }

private:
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

    // `host` holds the range from its start.
    void writeOnHost(std::uint8_t *host, Range range, Seed seed)
    {
        inSlices(m_lab->link(), range, [&](Range slice) {
            writePattern({host + (slice.offset - range.offset).count, slice.size.count},
                         slice.offset, seed);
        });
    }

    void checkOnHost(const std::uint8_t *host, Range range, Seed seed)
    {
        inSlices(m_lab->link(), range, [&](Range slice) {
            requirePattern({host + (slice.offset - range.offset).count, slice.size.count},
                           slice.offset, seed);
        });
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
    region->write(0_B, bytesOf(marks));
    lab.driver().run({builtInKernel("reach.cl", "markItems"),
                      items / groupSize,
                      groupSize,
                      {region.get()},
                      {0_B, {items}}});
    region->read(0_B, bytesOf(marks));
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
    const double seconds = secondsOf([&] { launchItems(lab, fewItems); });
    if (seconds * static_cast<double>(items) / fewItems > longestLaunch)
        throw Failure{{.status = Status::Budget, .reason = Reason::Watchdog}};
}

void tryColumn(Lab &lab, MemoryKind kind, Sample cell, Bytes size)
{
    static constexpr std::array all{
        std::pair{"create", &Calls::create}, std::pair{"addressing", &Calls::addressing},
        std::pair{"read", &Calls::read},     std::pair{"write", &Calls::write},
        std::pair{"fill", &Calls::fill},     std::pair{"copy", &Calls::copy},
        std::pair{"map", &Calls::map},       std::pair{"sub_buffer", &Calls::subBuffer}};
    if (lab.device().addressBits == 32 && size >= 4_GiB)
        std::tie(cell.status, cell.reason) = std::pair(Status::Unsupported, Reason::AddressBits);
    else if (size > lab.allowance().size)
        std::tie(cell.status, cell.reason) = std::pair(Status::Budget, lab.allowance().reason);
    const auto attempt = [&](const char *metric, const auto &body) {
        cell.metric = metric;
        if (cell.status == Status::Ok)
            return lab.measure(cell, [&](Sample &sample) {
                body();
                sample.value = size.real();
            });
        lab.record(cell);
        return false;
    };

    // The count of work-items is the device's affair, whatever the memory.
    if (kind == lab.plan().kinds.front()) {
        cell.unit = Unit::Count;
        attempt("work_items", [&] {
            requireTimeFor(lab, size.count);
            launchItems(lab, size.count);
        });
        cell.unit = Unit::Bytes;
    }
    Calls calls(lab, kind, size);
    for (const auto &[metric, call] : all)
        if (!attempt(metric, [&, call = call] { (calls.*call)(); }) && call == &Calls::create
            && cell.status == Status::Ok)
            std::tie(cell.status, cell.reason) = std::pair(Status::Unsupported, Reason::NoSuchSize);
}

} // namespace

// Whether every call works just below, at and across the sizes where 32-bit arithmetic breaks.
void runEdges(Lab &lab, MemoryKind kind)
{
    for (const Bytes edge : {2_GiB, 4_GiB})
        for (const auto &[series, size] :
             {std::pair{"below", edge - margin}, {"at", edge}, {"across", edge + margin}})
            tryColumn(lab, kind, {.series = series, .size = size, .at = edge.count}, size);
}

} // namespace clmemlab
