#include "experiments/chunked.h"

#include "lab/chunkset.h"
#include "lab/sizing.h"
#include "search/runner.h"

namespace clmemlab {

void searchTotal(Lab &lab, MemoryKind kind, Bytes chunk, Allowance ceiling)
{
    constexpr std::uint64_t mostStrides = 128;
    if (ceiling.size / chunk > ChunkSet::mostPieces)
        ceiling = {chunk * ChunkSet::mostPieces, Reason::ChunkCount};
    const Search search{.ceiling = ceiling,
                        .stride = std::max(chunk, roundDown(ceiling.size / mostStrides, chunk))};
    ChunkSet chunks(lab, kind, chunk);
    const auto hold = [&](Bytes total, bool fully) {
        chunks.resize(total);
        if (fully)
            chunks.check();
    };
    runSearch(lab, search, hold, chunk);
}

void catalogue::Chunked::run(Lab &lab, MemoryKind kind)
{
    searchTotal(lab, kind, workingSize(lab, kind, preferredChunk(lab, kind, 2)), lab.allowance());
}

} // namespace clmemlab
