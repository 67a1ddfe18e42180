#include "lab/slices.h"

#include "lab/stopwatch.h"

namespace clmemlab {

void inSlices(Link &link, Range range, const std::function<void(Range)> &work)
{
    constexpr Bytes smallest = 1_MiB;
    // Still under a watchdog's limit when memory suddenly has to come over the bus.
    constexpr Bytes largest = 1_GiB;
    constexpr double aim = 0.05;

    Bytes size = 16_MiB;
    for (Bytes offset = range.offset; offset < range.end();) {
        link.checkpoint();
        const Range slice{offset, std::min(size, range.end() - offset)};
        const Stopwatch watch;
        work(slice);
        const double growth = std::min(aim / watch.seconds(), 8.0);
        size = std::clamp(roundDown(wholeBytes(size.real() * growth), smallest), smallest, largest);
        offset = slice.end();
    }
}

} // namespace clmemlab
