#pragma once

#include "lab/driver.h"
#include "model/pattern.h"

namespace clmemlab {

// How the host gets to see what the kernels have checked.
enum class Witness : std::uint8_t { Read, Map, None };

// Proves that memory is there: one kernel writes the pattern and a later one finds it intact.
// A wrong byte, or a check that did not cover everything, throws a Failure.
class Prover
{
public:
    Prover(Driver &driver, Link &link, Layout layout);

    void fill(Region &region, Seed seed) { fill(region, {0_B, region.size()}, seed); }
    void fill(Region &region, Range range, Seed seed);

    // Every byte by kernel, then a few windows by the host as a second witness.
    void check(Region &region, Seed seed);
    void check(const Region &region, Range range, Seed seed);

    // Fills and checks only those windows: a quick sign that a size may work.
    void probe(Region &region, Seed seed);

    void setWitness(Witness witness) { m_witness = witness; }
    // For a driver on which even the smallest read or write fails.
    void useMapsForVerdicts() { m_mapsVerdicts = true; }

    // Flips every bit of a rectangle.
    void invert(Region &region, const Rect &rect);
    // At most one tile, as a kernel sees it.
    Data peek(const Region &region, Range range);
    // For what a fill call has written.
    void check(const Region &region, Range range, Repeating pattern);

    // A small buffer in which kernels leave their results.
    Region &scratch() { return *m_scratch; }

private:
    [[nodiscard]] Launch launchOf(std::string_view file, const char *name, const Region &region,
                                  Range range, const std::vector<Argument> &more) const;
    void writeScratch(std::span<const std::uint8_t> bytes);
    void readScratch(std::span<std::uint8_t> bytes);
    // Runs a kernel that gives a verdict. Returns the first tile with a wrong byte.
    std::optional<Range> firstBadTile(Launch launch);
    void witness(Region &region, Seed seed) const;

    Mismatch locate(const Region &region, Range tile, Seed seed);
    Bytes unwrittenSize(const Region &region, Range range, Seed seed);

    Driver *m_driver;
    Link *m_link;
    Layout m_layout;
    RegionPtr m_scratch;
    Witness m_witness = Witness::Read;
    bool m_mapsVerdicts = false;
};

} // namespace clmemlab
