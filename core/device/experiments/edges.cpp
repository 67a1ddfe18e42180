#include "experiments/edges.h"

#include "calls/matrix.h"
#include "lab/hostwork.h"

namespace clmemlab {

namespace {

using catalogue::Edges;

constexpr Bytes margin = 64_KiB;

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

void tryColumn(Lab &lab, CallMatrix &matrix, MemoryKind kind, Sample cell, Bytes size)
{
    const auto leaveOut = [&](Status status, Reason reason) {
        cell.status = status;
        cell.reason = reason;
    };
    if (lab.device().addressBits == 32 && size >= 4_GiB)
        leaveOut(Status::Unsupported, Reason::AddressBits);
    else if (size > lab.allowance().size)
        leaveOut(Status::Budget, lab.allowance().reason);

    // The count of work-items is the device's affair, whatever the memory.
    if (kind == lab.plan().kinds.front() && cell.status != Status::Ok)
        lab.record(Edges::workItems, cell);
    else if (kind == lab.plan().kinds.front())
        lab.measure(Edges::workItems, cell, [&](Sample &sample) {
            matrix.makeRoom();
            requireTimeFor(lab, size.count);
            launchItems(lab, size.count);
            sample.value = size.real();
        });

    for (const Use use : {Use::Create, Use::Addressing, Use::Read, Use::Write, Use::Fill, Use::Copy,
                          Use::Map, Use::SubBuffer}) {
        if (cell.status != Status::Ok)
            lab.record(catalogue::useBytes(Edges::name, use), cell);
        else if (!matrix.test({use, HostSide::Pageable, {0_B, size}, size}, cell)
                 && (use == Use::Create || use == Use::Addressing))
            leaveOut(Status::Unsupported, Reason::NoSuchSize);
    }
}

} // namespace

void tryEdges(Lab &lab, MemoryKind kind, std::span<const Bytes> edges)
{
    CallMatrix matrix(lab, kind);
    for (const Bytes edge : edges)
        for (const auto &[series, size] : {std::pair{Edges::below, edge - margin},
                                           {Edges::at, edge},
                                           {Edges::across, edge + margin}})
            tryColumn(lab, matrix, kind, {.series = series, .size = size, .at = edge.count}, size);
    matrix.diagnose();
}

void Edges::run(Lab &lab, MemoryKind kind)
{
    tryEdges(lab, kind, edges);
}

} // namespace clmemlab
