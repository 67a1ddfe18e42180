#include "calls/matrix.h"
#include "experiments/chunkcost.h"
#include "experiments/chunked.h"

#include "lab/chunkset.h"

#include <tl/expected.hpp>

#include <bit>
#include <numeric>

namespace clmemlab {

namespace {

using catalogue::Fit;

void recordCount(Lab &lab, const Metric &metric, const Volume &volume, std::uint64_t count,
                 Status status)
{
    lab.record(
        metric,
        {.size = chunkOf(volume, count), .value = static_cast<double>(count), .status = status});
}

// Whether one of so many chunks holds every byte. If not, the status and the cause of the answer.
tl::expected<void, Sample> tryPiece(Lab &lab, MemoryKind kind, const Volume &volume,
                                    std::uint64_t count)
{
    const Step step{steps::piece, chunkOf(volume, count)};
    const Outcome outcome = lab.step(step, [&] {
        ChunkSet piece(lab, kind, step.size);
        piece.resize(step.size);
        piece.check();
    });
    if (outcome.ok())
        return {};
    return tl::unexpected(
        Sample{.status = outcome.status,
               .reason = isFailure(outcome.status) ? std::nullopt : outcome.reason,
               .cause = lab.attemptAt(step)});
}

// Doubles the count until a piece works, then bisects. A piece that was stopped, and not refused,
// says nothing of the device, so it ends the search.
tl::expected<std::uint64_t, Sample> fewestThatWork(Lab &lab, MemoryKind kind, const Volume &volume,
                                                   std::uint64_t least)
{
    if (least > ChunkSet::mostPieces)
        return tl::unexpected(Sample{.status = Status::Budget, .reason = Reason::ChunkCount});
    std::uint64_t failed = least - 1;
    std::optional<std::uint64_t> works;
    while (!works || *works - failed > 1) {
        const std::uint64_t count =
            works ? std::midpoint(failed, *works) : (failed < least ? least : failed * 2);
        const auto piece = tryPiece(lab, kind, volume, count);
        const bool isLast =
            !works
            && (count * 2 > ChunkSet::mostPieces || chunkOf(volume, count) == volume.element);
        if (piece)
            works = count;
        else if (isLast || !isFailure(piece.error().status))
            return tl::unexpected(piece.error());
        else
            failed = count;
    }
    return fewestChunks(volume, chunkOf(volume, *works));
}

bool wasRefusedWithinMaximum(const Lab &lab, MemoryKind kind)
{
    return std::ranges::any_of(attemptsOf(lab.trial(), lab.subject()), [&](const Attempt &attempt) {
        return attempt.step.name == steps::piece && attempt.outcome.status == Status::Refused
               && attempt.step.size <= reportedMaximum(lab.device(), kind);
    });
}

// How much of the volume is held, with the status and the cause of the answer.
Sample holdAll(Lab &lab, MemoryKind kind, const Volume &volume, std::uint64_t count)
{
    Sample held{.size = chunkOf(volume, count), .value = volume.size().real()};
    if (count > 1) {
        searchTotal(lab, kind, chunkOf(volume, count),
                    volume.size() < lab.allowance().size ? Allowance{volume.size()}
                                                         : lab.allowance());
        if (const Sample *found = findSample(lab.trial(), Fit::verified, kind);
            found->value < held.value)
            return *found;
    }
    lab.record(Fit::verified, held);
    return held;
}

// A program has to get its data there and back, and a driver may fail at that alone.
void moveOnePiece(Lab &lab, MemoryKind kind, Bytes size)
{
    CallMatrix matrix(lab, kind);
    for (const Use use : {Use::Write, Use::Read}) {
        const Sample cell{.series = std::string(nameOf(HostSide::Pageable)), .size = size};
        if (size * 2 <= lab.allowance().size)
            matrix.test({use, HostSide::Pageable, {0_B, size}, size}, cell);
        else
            lab.record(catalogue::useBytes(Fit::name, use), {.series = cell.series,
                                                             .size = size,
                                                             .status = Status::Budget,
                                                             .reason = lab.allowance().reason});
    }
    matrix.diagnose();
}

} // namespace

void Fit::run(Lab &lab, MemoryKind kind)
{
    const Volume volume = lab.plan().volume.value_or(Volume{});
    const Device &device = lab.device();
    const Allowance allowance = lab.allowance();
    Sample answer{.status = Status::Budget, .reason = allowance.reason};
    std::uint64_t count = 1;
    // Beyond the allowance, it is worth trying only where the device should give out first.
    if (volume.size() <= allowance.size
        || (factsOf(kind).home == Home::Device && allowance.size > device.globalSize)) {
        const Bytes addressable = device.addressBits == 32 ? 4_GiB - 1_B : largestSize;
        const std::uint64_t least = fewestChunks(
            volume,
            std::min({lab.plan().chunk.value_or(largestSize), allowance.size, addressable}));
        const auto found = fewestThatWork(lab, kind, volume, least);
        count = found.value_or(1);
        answer = found ? holdAll(lab, kind, volume, count) : found.error();
    }

    if (answer.status == Status::Ok)
        recordCount(lab, chunks, volume, count, Status::Ok);
    else
        lab.record(chunks,
                   {.status = answer.status, .reason = answer.reason, .cause = answer.cause});
    if (isFailure(answer.status))
        lab.record(shortfall, {.value = volume.size().real() - answer.value.value_or(0)});
    if (answer.status != Status::Ok)
        count = 1; // what follows is arithmetic alone
    const std::uint64_t portable =
        std::max(count, fewestChunks(volume, reportedMaximum(device, kind).value_or(largestSize)));
    recordCount(lab, portableChunks, volume, portable, answer.status);
    recordCount(lab, int32Chunks, volume, std::max(count, fewestChunks(volume, 2_GiB - 1_B)),
                answer.status);
    if (answer.status == Status::Ok && kind == lab.plan().kinds.front())
        moveOnePiece(lab, kind, chunkOf(volume, count));
    if (answer.status == Status::Ok && portable > 1 && kind == lab.plan().kinds.front())
        measureChunkCost(lab, slowdown, kind,
                         {std::min(std::bit_ceil(count > 1 ? count : portable), mostChunksTimed)});

    // Whether that is the driver's fault takes the whole search, with its repeats.
    if (wasRefusedWithinMaximum(lab, kind)) {
        lab.begin(Single::name, kind);
        Single::run(lab, kind);
    }
}

} // namespace clmemlab
