#include "lab/parallel.h"

#include <future>
#include <vector>

namespace clmemlab {

void onEveryCore(Range range, const std::function<void(Range)> &work)
{
    constexpr Bytes worthAThread = 2_MiB;
    static const unsigned cores = std::max(std::thread::hardware_concurrency(), 1U);
    const Bytes share = roundUp(range.size / cores + 1_B, worthAThread);
    std::vector<std::future<void>> others;
    for (Bytes offset = range.offset + share; offset < range.end(); offset += share)
        others.push_back(std::async(work, overlapOf({offset, share}, range)));
    work(overlapOf({range.offset, share}, range));
    for (std::future<void> &other : others)
        other.get();
}

} // namespace clmemlab
