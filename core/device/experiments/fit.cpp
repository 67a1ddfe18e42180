#include "calls/matrix.h"
#include "experiments/chunkcost.h"
#include "experiments/chunked.h"

#include "lab/chunkset.h"

#include <tl/expected.hpp>

#include <bit>
#include <numeric>

#include <list>

namespace clmemlab {

namespace {

using catalogue::Fit;

// An array, and the chunks that it is held in.
struct Split
{
    Volume volume{};
    std::optional<std::uint64_t> number{}; // where there are several
    std::uint64_t count = 1;

    [[nodiscard]] Bytes chunk() const { return chunkOf(volume, count); }
};

void recordCount(Lab &lab, const Metric &metric, const Split &split, std::uint64_t count,
                 Status status)
{
    lab.record(metric, {.size = chunkOf(split.volume, count),
                        .at = split.number,
                        .value = static_cast<double>(count),
                        .status = status});
}

// Whether one of so many chunks holds every byte. If not, the status and the cause of the answer.
tl::expected<void, Sample> tryPiece(Lab &lab, MemoryKind kind, const Volume &volume,
                                    std::uint64_t count)
{
    Step step{steps::piece, chunkOf(volume, count)};
    const auto hold = [&] {
        ChunkSet piece(lab, kind, step.size);
        piece.resize(step.size);
        piece.check();
    };
    Outcome outcome = lab.step(step, hold);
    // A broken read, and then a broken map, says nothing of the size. The next try does without it.
    while (outcome.failedUse() && step.at < 2) {
        ++step.at;
        outcome = lab.step(step, hold);
    }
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

Bytes largestChunk(const std::vector<Split> &splits)
{
    return std::ranges::max(splits, {}, &Split::chunk).chunk();
}

Outcome holdTogether(Lab &lab, MemoryKind kind, const std::vector<Split> &splits, const Step &step)
{
    return lab.step(step, [&] {
        std::list<ChunkSet> arrays;
        for (const Split &split : splits)
            arrays.emplace_back(lab, kind, split.chunk()).resize(split.volume.size());
        for (ChunkSet &array : arrays)
            array.check();
    });
}

// How much of the arrays is held, with the status and the cause of the answer.
Sample holdAll(Lab &lab, MemoryKind kind, const std::vector<Split> &splits)
{
    const Bytes total = totalOf(lab.plan().volumes);
    Sample held{.size = largestChunk(splits), .value = total.real()};
    const Step together{steps::together, total};
    const Outcome outcome =
        splits.size() > 1 ? holdTogether(lab, kind, splits, together) : Outcome{};
    if (!outcome.ok() || (splits.size() == 1 && splits.front().count > 1)) {
        searchTotal(lab, kind, largestChunk(splits),
                    total < lab.allowance().size ? Allowance{total} : lab.allowance());
        if (const Sample *found = findSample(lab.trial(), Fit::verified, kind);
            found->value < held.value)
            return *found;
    }
    // Equal chunks may hold a total that these do not.
    if (!outcome.ok())
        return {.value = held.value,
                .status = outcome.status,
                .reason = outcome.reason,
                .cause = lab.attemptAt(together)};
    lab.record(Fit::verified, held);
    return held;
}

// Gives each array its count of chunks.
Sample splitAndHold(Lab &lab, MemoryKind kind, std::vector<Split> &splits)
{
    const Device &device = lab.device();
    const Allowance allowance = lab.allowance();
    // Beyond the allowance, it is worth trying only where the device should give out first.
    if (totalOf(lab.plan().volumes) > allowance.size
        && (factsOf(kind).home != Home::Device || allowance.size <= device.globalSize))
        return {.status = Status::Budget, .reason = allowance.reason};
    const Bytes addressable = device.addressBits == 32 ? 4_GiB - 1_B : largestSize;
    const Bytes largest =
        std::min({lab.plan().chunk.value_or(largestSize), allowance.size, addressable});
    for (Split &split : splits) {
        const auto found =
            fewestThatWork(lab, kind, split.volume, fewestChunks(split.volume, largest));
        if (!found)
            return found.error();
        split.count = *found;
    }
    return holdAll(lab, kind, splits);
}

// Returns the count that also respects the reported maximum.
std::uint64_t recordSplit(Lab &lab, MemoryKind kind, Split split, const Sample &answer)
{
    if (answer.status == Status::Ok) {
        recordCount(lab, Fit::chunks, split, split.count, Status::Ok);
    } else {
        lab.record(Fit::chunks, {.at = split.number,
                                 .status = answer.status,
                                 .reason = answer.reason,
                                 .cause = answer.cause});
        split.count = 1; // what follows is arithmetic alone
    }
    const auto within = [&](Bytes largest) {
        return std::max(split.count, fewestChunks(split.volume, largest));
    };
    const std::uint64_t portable =
        within(reportedMaximum(lab.device(), kind).value_or(largestSize));
    recordCount(lab, Fit::portableChunks, split, portable, answer.status);
    recordCount(lab, Fit::int32Chunks, split, within(2_GiB - 1_B), answer.status);
    return portable;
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
    const std::vector<Volume> &volumes = lab.plan().volumes;
    std::vector<Split> splits;
    splits.reserve(volumes.size());
    for (const Volume &volume : volumes)
        splits.push_back(
            {volume, volumes.size() > 1 ? std::optional(splits.size() + 1) : std::nullopt});
    if (splits.empty())
        return;

    const Sample answer = splitAndHold(lab, kind, splits);
    std::uint64_t mostChunks = 1;
    for (const Split &split : splits) {
        const std::uint64_t portable = recordSplit(lab, kind, split, answer);
        mostChunks = std::max(mostChunks, split.count > 1 ? split.count : portable);
    }
    if (const double missing = totalOf(volumes).real() - answer.value.value_or(0);
        isFailure(answer.status) && missing > 0)
        lab.record(shortfall, {.value = missing});

    if (answer.status == Status::Ok && kind == lab.plan().kinds.front()) {
        moveOnePiece(lab, kind, largestChunk(splits));
        if (mostChunks > 1)
            measureChunkCost(lab, slowdown, kind,
                             {std::min(std::bit_ceil(mostChunks), mostChunksTimed)});
    }

    // Whether that is the driver's fault takes the whole search, with its repeats.
    if (wasRefusedWithinMaximum(lab, kind)) {
        lab.begin(Single::name, kind);
        Single::run(lab, kind);
    }
}

} // namespace clmemlab
