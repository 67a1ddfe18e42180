#pragma once

#include "calls/hostblocks.h"

namespace clmemlab {

// Uses one region in each way that a program can, and checks the outcome by content. Wrong data
// throws a Failure that blames the call.
//
// Before data moves to the region, a kernel writes the pattern and makes just the bytes wrong that
// the call is to write. Afterwards the pattern must be whole again, so one check finds bytes that
// are missing, misplaced or beyond the range. Only kernels and the call itself take part.
class CallTester
{
public:
    // The least range that holds a rectangle.
    static constexpr Bytes smallestRect = 256_B;

    CallTester(Lab &lab, HostBlocks &host, MemoryKind kind, Bytes size)
        : m_lab(&lab), m_host(&host), m_kind(kind), m_size(size)
    {}

    // On all of the range, and then in the call's other forms on the end of it.
    void test(Use use, HostSide side, Range range);

private:
    // The region, or a sub-buffer that begins at `base`. Ranges count from the region's start.
    struct View
    {
        Region *region;
        Bytes base{};

        [[nodiscard]] Range inside(Range range) const { return {range.offset - base, range.size}; }
    };

    void testOnce(Use use, HostSide side, Range range);
    void create(Range range);
    void map(View view, Range range, Access reading, Access writing);
    void read(View view, HostSide side, Range range, Form form);
    void write(View view, HostSide side, Range range, Form form);
    void readRect(HostSide side, const Rect &rect);
    void writeRect(HostSide side, const Rect &rect);
    void fill(View view, Range wanted, Bytes patternSize);
    void copy(View view, Range range, Region &other);
    void copyWithin(const Rect &rect);
    void copyRect(const Rect &rect);
    void migrate();
    void thereAndBack(HostSide side, Range range);
    void subBuffer(Range range);

    RegionPtr allocate(Bytes size);
    Region &region();
    // Writes the pattern in and around a range.
    Seed prepare(Range range);
    void spoil(const Rect &rect, Seed seed);
    // `move` has to bring back the pattern with that seed to the rectangle.
    void expectRestored(const Rect &rect, Seed seed, const std::function<void()> &move);
    void checkAround(const Rect &rect, Seed seed);
    [[nodiscard]] Range around(Range range) const;

    Lab *m_lab;
    HostBlocks *m_host;
    MemoryKind m_kind;
    Bytes m_size;
    RegionPtr m_region;
};

} // namespace clmemlab
