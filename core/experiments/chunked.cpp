#include "lab/hoard.h"
#include "search/runner.h"

namespace clmemlab {
namespace {

constexpr std::uint64_t mostChunks = 16384;
constexpr std::uint64_t mostStrides = 128;

// The preferred chunk, made smaller until the device gives one.
Bytes workingChunk(Lab &lab, MemoryKind kind)
{
    Bytes chunk = preferredChunk(lab, kind);
    while (chunk > smallestChunk) {
        const Outcome outcome = lab.step({"chunk", chunk}, [&] {
            lab.prover().probe(*lab.allocate(kind, chunk), lab.nextSeed());
        });
        if (outcome.ok())
            break;
        chunk = std::max(chunk / (outcome.status == Status::Hung ? 64 : 2), smallestChunk);
    }
    return chunk;
}

} // namespace

// Finds how much can be held at once in pieces. All of it is checked after the last is written.
void runChunked(Lab &lab, MemoryKind kind)
{
    const Bytes chunk = workingChunk(lab, kind);
    Allowance ceiling = lab.allowance();
    if (ceiling.size / chunk > mostChunks)
        ceiling = {chunk * mostChunks, Reason::ChunkCount};
    const Search search{.ceiling = ceiling,
                        .stride = std::max(chunk, roundDown(ceiling.size / mostStrides, chunk))};

    Hoard hoard(lab, kind, chunk);
    const auto hold = [&](Bytes total, bool fully) {
        hoard.resize(total);
        if (fully)
            hoard.check();
    };
    runSearch(lab, search, hold, chunk);
}

} // namespace clmemlab
