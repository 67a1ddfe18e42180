#include "experiments/chunked.h"

#include "lab/chunkset.h"
#include "lab/sizing.h"
#include "search/runner.h"

namespace clmemlab {

namespace {

// Whether it was the number of chunks that ended the search: then tiny ones end it there too.
void lookForCountLimit(Lab &lab, MemoryKind kind, Bytes chunk)
{
    constexpr std::uint64_t fewest = 4;
    const Sample *found = limitOf(lab.trial(), lab.subject());
    if (!found || !isFailure(found->status) || found->status == Status::Corrupted
        || found->reason == Reason::Intermittent)
        return;
    Sample limit = *found;
    const Bytes total = wholeBytes(limit.value.value_or(0));
    const std::uint64_t held = total / chunk;
    // Tiny allocations are rounded up, perhaps to a whole chunk.
    if (held < fewest || total > lab.device().globalSize / 2 || limit.status == Status::Hung)
        return;

    const Bytes tiny = std::min(chunk / 4, smallestChunk);
    const Step step{steps::count, tiny * (held + held / 8 + 1)};
    const Metric metric = catalogue::verifiedCount(lab.subject().experiment);
    const std::uint64_t ownBuffers = isSvm(kind) ? 0 : 2; // the scratch buffer and the canary
    ChunkSet pieces(lab, kind, tiny);
    const Outcome outcome = lab.step(step, [&] { pieces.resize(step.size); });
    if (outcome.status != Status::Refused)
        return;
    if (!findSample(lab.trial(), metric, kind) && pieces.pieces().size() >= held)
        lab.record(metric, {.size = tiny,
                            .value = static_cast<double>(pieces.pieces().size() + ownBuffers),
                            .status = outcome.status,
                            .reason = Reason::CountLimit,
                            .cause = lab.attemptAt(step)});
    if (findSample(lab.trial(), metric, kind)) {
        limit.reason = Reason::CountLimit;
        lab.record(catalogue::verifiedBytes(lab.subject().experiment), limit);
    }
}

// A discrete GPU's driver takes seconds to pin so much host memory, and one piece of all that is
// allowed has shown that the total is no less.
bool wasHeldInOnePiece(const Lab &lab, MemoryKind kind)
{
    constexpr Bytes slowToPin = 4_GiB;
    const Sample *single = findSample(lab.trial(), catalogue::Single::verified, kind);
    const Bytes allowed = lab.allowance().size;
    return lab.plan().experiments.empty() && !lab.plan().chunk && isDiscrete(lab.device())
           && (factsOf(kind).overPages || isSvm(kind)) && allowed >= slowToPin && single
           && single->value >= allowed.real();
}

} // namespace

void searchTotal(Lab &lab, MemoryKind kind, Bytes chunk, Allowance ceiling)
{
    constexpr std::uint64_t mostStrides = 128;
    if (ceiling.size / chunk > ChunkSet::mostPieces)
        ceiling = {chunk * ChunkSet::mostPieces, Reason::ChunkCount};
    const Search search{.ceiling = ceiling,
                        .stride = std::max(chunk, roundDown(ceiling.size / mostStrides, chunk))};
    ChunkSet chunks(lab, kind, chunk);
    const auto hold = [&](Bytes total, bool fully) {
        if (std::ranges::any_of(lab.trial().attempts, [&](const Attempt &attempt) {
                return attempt.outcome.status == Status::Corrupted
                       && attempt.subject == lab.subject();
            }))
            chunks.checkEachAtOnce();
        chunks.resize(total);
        if (fully)
            chunks.check();
    };
    runSearch(lab, search, hold, chunk);
    chunks.resize(0_B);
    lookForCountLimit(lab, kind, chunk);
}

void catalogue::Chunked::run(Lab &lab, MemoryKind kind)
{
    const Allowance allowance = lab.allowance();
    const Sample *single = findSample(lab.trial(), Single::verified, kind);
    // A search needs answers that can be repeated.
    if (single && single->reason == Reason::Intermittent)
        lab.record(verified, {.value = 0, .status = single->status, .reason = single->reason});
    else if (wasHeldInOnePiece(lab, kind))
        lab.record(verified, {.size = allowance.size,
                              .value = allowance.size.real(),
                              .status = Status::Budget,
                              .reason = allowance.reason});
    else
        searchTotal(lab, kind, workingSize(lab, kind, preferredChunk(lab, kind, 2)), allowance);
}

} // namespace clmemlab
