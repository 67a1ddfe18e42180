#include "experiments/chunked.h"

#include "lab/hoard.h"
#include "lab/sizing.h"
#include "search/runner.h"

namespace clmemlab {

void searchTotal(Lab &lab, MemoryKind kind, Bytes chunk, Allowance ceiling)
{
    constexpr std::uint64_t mostStrides = 128;
    if (ceiling.size / chunk > Hoard::mostPieces)
        ceiling = {chunk * Hoard::mostPieces, Reason::ChunkCount};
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

// Finds how much can be held at once in pieces. All of it is checked after the last is written.
void runChunked(Lab &lab, MemoryKind kind)
{
    searchTotal(lab, kind, workingSize(lab, kind, preferredChunk(lab, kind, 2)), lab.allowance());
}

} // namespace clmemlab
