#pragma once

#include "lab/driver.h"
#include "model/pattern.h"

namespace clmemlab {

// Proves that memory is there: one kernel writes the pattern and a later one finds it intact.
// A wrong byte, or a check that did not cover everything, throws a Failure.
class Prover
{
public:
    Prover(Driver &driver, Link &link, Layout layout);

    void fill(Region &region, Seed seed) { fill(region, {0_B, region.size()}, seed); }
    void fill(Region &region, Range range, Seed seed);

    // Every byte by kernel, then a few windows by the host as a second witness.
    void check(const Region &region, Seed seed);
    void check(const Region &region, Range range, Seed seed);

    // Fills and checks only those windows: a quick sign that a size may work.
    void probe(Region &region, Seed seed);

    // A small buffer in which kernels leave their results.
    Region &scratch() { return *m_scratch; }

private:
    [[nodiscard]] Launch launchOf(const char *name, const Region &region, Range range,
                                  Seed seed) const;
    Mismatch locate(const Region &region, Range tile, Seed seed);
    Bytes unwrittenSize(const Region &region, Range range, Seed seed);

    Driver *m_driver;
    Link *m_link;
    Layout m_layout;
    RegionPtr m_scratch;
};

} // namespace clmemlab
