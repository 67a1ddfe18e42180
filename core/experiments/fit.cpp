#include "experiments/chunkcost.h"
#include "experiments/chunked.h"
#include "lab/hoard.h"

#include <bit>
#include <numeric>

namespace clmemlab {

namespace {

void recordCount(Lab &lab, const char *metric, const Volume &volume, std::uint64_t count,
                 Status status)
{
    lab.record({.metric = metric,
                .size = chunkOf(volume, count),
                .value = static_cast<double>(count),
                .unit = Unit::Count,
                .status = status});
}

// Whether one of so many chunks holds every byte.
Outcome tryPiece(Lab &lab, MemoryKind kind, const Volume &volume, std::uint64_t count)
{
    const Bytes size = chunkOf(volume, count);
    return lab.step({"piece", size}, [&] {
        Hoard piece(lab, kind, size);
        piece.resize(size);
        piece.check();
    });
}

// Doubles the count until a piece works, then bisects. Nothing if none does.
std::optional<std::uint64_t> fewestThatWork(Lab &lab, MemoryKind kind, const Volume &volume,
                                            std::uint64_t least)
{
    std::uint64_t failed = least - 1;
    std::uint64_t works = least;
    for (; !tryPiece(lab, kind, volume, works).ok(); works *= 2) {
        failed = works;
        if (works * 2 > Hoard::mostPieces || chunkOf(volume, works) == volume.element)
            return std::nullopt;
    }
    while (works - failed > 1) {
        const std::uint64_t middle = std::midpoint(failed, works);
        (tryPiece(lab, kind, volume, middle).ok() ? works : failed) = middle;
    }
    return fewestChunks(volume, chunkOf(volume, works));
}

// How much of the volume is held, with the status and the cause of the answer.
Sample holdAll(Lab &lab, MemoryKind kind, const Volume &volume, std::uint64_t count)
{
    Sample held{
        .metric = "verified_bytes", .size = chunkOf(volume, count), .value = volume.size().real()};
    if (count > 1) {
        searchTotal(lab, kind, chunkOf(volume, count),
                    volume.size() < lab.allowance().size ? Allowance{volume.size()}
                                                         : lab.allowance());
        if (const Sample *found = findSample(lab.trial(), lab.subject(), held.metric);
            found->value < held.value)
            return *found;
    }
    lab.record(held);
    return held;
}

} // namespace

// Holds the plan's volume in the fewest chunks that work, and verifies all of it.
void runFit(Lab &lab, MemoryKind kind)
{
    const Volume volume = lab.plan().volume.value_or(Volume{});
    const Device &device = lab.device();
    const Allowance allowance = lab.allowance();
    Sample answer{.status = Status::Budget, .reason = allowance.reason};
    std::uint64_t count = 1;
    // Beyond the allowance, it is worth trying only where the device should give out first.
    if (volume.size() <= allowance.size
        || (kind == MemoryKind::Buffer && allowance.size > device.globalSize)) {
        const Bytes addressable = device.addressBits == 32 ? 4_GiB - 1_B : largestSize;
        const std::uint64_t least = fewestChunks(
            volume,
            std::min({lab.plan().chunk.value_or(largestSize), allowance.size, addressable}));
        if (const auto found = least <= Hoard::mostPieces ? fewestThatWork(lab, kind, volume, least)
                                                          : std::nullopt)
            answer = holdAll(lab, kind, volume, count = *found);
        else if (least > Hoard::mostPieces)
            answer.reason = Reason::ChunkCount;
        else
            answer = {.status = lab.trial().attempts.back().outcome.status,
                      .cause = lab.trial().attempts.size() - 1};
    }

    if (answer.status == Status::Ok)
        recordCount(lab, "chunks", volume, count, Status::Ok);
    else
        lab.record({.metric = "chunks",
                    .unit = Unit::Count,
                    .status = answer.status,
                    .reason = answer.reason,
                    .cause = answer.cause});
    if (isFailure(answer.status))
        lab.record({.metric = "shortfall_bytes",
                    .value = volume.size().real() - answer.value.value_or(0)});
    if (answer.status != Status::Ok)
        count = 1; // what follows is arithmetic alone
    const std::uint64_t portable =
        std::max(count, fewestChunks(volume, reportedMaximum(device, kind).value_or(largestSize)));
    recordCount(lab, "portable_chunks", volume, portable, answer.status);
    recordCount(lab, "int32_chunks", volume, std::max(count, fewestChunks(volume, 2_GiB - 1_B)),
                answer.status);
    if (answer.status == Status::Ok && portable > 1 && kind == lab.plan().kinds.front())
        measureChunkCost(lab, kind,
                         {std::min(std::bit_ceil(count > 1 ? count : portable), mostChunksTimed)});
}

} // namespace clmemlab
