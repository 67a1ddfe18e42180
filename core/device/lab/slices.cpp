#include "lab/slices.h"

#include "lab/clock.h"

namespace clmemlab {

void inSlices(Link &link, Range range, const std::function<void(Range)> &work, Bytes largest)
{
    inSlicesUntil(
        link, range,
        [&](Range slice) {
            work(slice);
            return false;
        },
        largest);
}

void inSlicesUntil(Link &link, Range range, const std::function<bool(Range)> &work, Bytes largest)
{
    constexpr Bytes smallest = 1_MiB;
    constexpr double aim = 0.05;

    Bytes size = std::min(16_MiB, largest);
    Stopwatch sinceReport(link.clock());
    for (Bytes offset = range.offset; offset < range.end();) {
        link.checkpoint();
        const Range slice{offset, std::min(size, range.end() - offset)};
        const Stopwatch watch(link.clock());
        if (work(slice))
            return;
        const double growth = std::min(aim / watch.seconds(), 8.0);
        size = std::clamp(roundDown(wholeBytes(size.real() * growth), smallest), smallest, largest);
        offset = slice.end();
        if (sinceReport.seconds() > aim) {
            link.progress((offset - range.offset).real() / range.size.real());
            sinceReport.restart();
        }
    }
}

} // namespace clmemlab
