#pragma once

#include "lab/lab.h"
#include "lab/timing.h"

namespace clmemlab {

// Runs the kernels of kernels/stream.cl over a working set, and times them by the wall clock.
// `passes` makes a launch last longer, and is odd so that it loses no bit of a checksum.
class Streamer
{
public:
    Streamer(Lab &lab, Layout layout) : m_lab(&lab), m_layout(layout) {}

    // How often so many passes of a read cover the set.
    [[nodiscard]] std::uint64_t walks(Range set, std::uint32_t passes) const;

    // What the words of the pattern in `set` add up to.
    std::uint32_t patternSum(Range set, Seed seed);

    // Each returns seconds. A read checks its sum; after the others, the caller checks the data.
    double read(const Region &region, Range set, std::uint32_t sum, std::uint32_t passes = 1);
    double write(Region &region, Range set, Seed seed, std::uint32_t passes = 1);
    double copy(Region &to, const Region &from, Range set, std::uint32_t passes = 1);

    // The device's own time for a read, divided by the wall clock's. Nothing without a profiler.
    std::optional<double> timerRatio(const Region &region, Range set, std::uint32_t passes);

private:
    [[nodiscard]] Launch launchOf(const char *name, const Region &region, Range set,
                                  std::uint32_t passes, Argument last) const;
    double timed(const Launch &launch);

    Lab *m_lab;
    Layout m_layout;
};

// Working sets are whole multiples of this.
constexpr Bytes setGranule = 2_KiB;

// What tuning tries on such a device. The first is a fair guess.
std::vector<Layout> layoutsToTry(const Device &device);

// Kernels add their results to so many words of the scratch buffer; see addWords in
// kernels/common.cl.
constexpr std::size_t totalWords = 1024;

} // namespace clmemlab
