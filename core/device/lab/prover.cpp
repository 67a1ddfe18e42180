#include "lab/prover.h"

#include "lab/slices.h"

#include <limits>

namespace clmemlab {
namespace {

// Both ends, and both sides of the offsets at which 32-bit arithmetic breaks.
std::vector<Range> windowsOf(Bytes size)
{
    constexpr Bytes reach = 4_KiB;
    std::vector<Range> windows;
    for (const Bytes centre : {0_B, 2_GiB, 4_GiB, size}) {
        const Bytes begin = roundDown(centre - reach, accessAlignment);
        if (begin < size)
            windows.push_back({begin, std::min(centre + reach, size) - begin});
    }
    return windows;
}

void witness(const Region &region, Seed seed)
{
    const Link::Compound noted(
        region.link(), {.action = Action::Witness, .region = region.number(), .value = seed});
    for (const Range window : windowsOf(region.size())) {
        Data bytes(window.size.count);
        region.read(window.offset, bytes);
        requirePattern(bytes, window.offset, seed);
    }
}

} // namespace

Prover::Prover(Driver &driver, Link &link, Layout layout)
    : m_driver(&driver), m_link(&link), m_layout(layout),
      m_scratch(driver.allocate(MemoryKind::Buffer, layout.tile))
{}

Launch Prover::launchOf(const char *name, const Region &region, Range range, Seed seed) const
{
    return {.kernel = builtInKernel(proofFile, name, m_layout),
            .groups = m_layout.groupsFor(range.size),
            .groupSize = m_layout.groupSize,
            .arguments = {&region, range.offset.count, range.end().count,
                          static_cast<std::uint32_t>(m_layout.tile.count), seed},
            .range = range};
}

void Prover::fill(Region &region, Range range, Seed seed)
{
    const Link::Compound noted(
        *m_link,
        {.action = Action::Fill, .region = region.number(), .range = range, .value = seed});
    inSlices(*m_link, range,
             [&](Range slice) { m_driver->run(launchOf("fill", region, slice, seed)); });
}

void Prover::check(const Region &region, Range range, Seed seed)
{
    const Link::Compound noted(*m_link, {.action = Action::Check,
                                         .region = region.number(),
                                         .range = range,
                                         .value = seed,
                                         .concludes = true});
    constexpr std::uint32_t noTile = std::numeric_limits<std::uint32_t>::max();
    inSlices(*m_link, range, [&](Range slice) {
        std::array<std::uint32_t, 2> verdict{0, noTile};
        m_scratch->write(0_B, bytesOf(verdict));
        Launch launch = launchOf("check", region, slice, seed);
        launch.arguments.emplace_back(m_scratch.get());
        m_driver->run(launch);
        m_scratch->read(0_B, bytesOf(verdict));

        const auto [covered, badTile] = verdict;
        if (badTile < launch.groups) {
            const Bytes start = slice.offset + m_layout.tile * badTile;
            const Range tile{start, std::min(m_layout.tile, slice.end() - start)};
            Mismatch mismatch = locate(region, tile, seed);
            if (mismatch.unwritten)
                mismatch.unwritten =
                    unwrittenSize(region, {mismatch.offset, range.end() - mismatch.offset}, seed);
            throw Failure{{.status = Status::Corrupted, .mismatch = mismatch}};
        }
        if (covered != slice.size.count || badTile != noTile)
            throw notCovered(slice.offset);
    });
}

void Prover::check(const Region &region, Seed seed)
{
    check(region, {0_B, region.size()}, seed);
    witness(region, seed);
}

void Prover::probe(Region &region, Seed seed)
{
    const auto windows = windowsOf(region.size());
    const Link::Compound noted(*m_link,
                               {.action = Action::Probe, .region = region.number(), .value = seed});
    for (const Range window : windows)
        fill(region, window, seed);
    for (const Range window : windows)
        check(region, window, seed);
    witness(region, seed);
}

// A fault that does not show a second time is known only to its tile.
Mismatch Prover::locate(const Region &region, Range tile, Seed seed)
{
    m_driver->run({.kernel = builtInKernel(proofFile, "peek", m_layout),
                   .groupSize = m_layout.groupSize,
                   .arguments = {&region, tile.offset.count,
                                 static_cast<std::uint32_t>(tile.size.count), m_scratch.get()},
                   .range = tile});
    Data bytes(tile.size.count);
    m_scratch->read(0_B, bytes);
    return firstMismatch(bytes, tile.offset, seed).value_or(Mismatch{.offset = tile.offset});
}

// By bisection, which takes the unwritten bytes to be all in one piece.
Bytes Prover::unwrittenSize(const Region &region, Range range, Seed seed)
{
    Bytes bad = roundDown(range.offset, accessAlignment);
    Bytes good = range.end();
    while (good - bad >= accessAlignment * 2) {
        const Bytes middle = bad + roundDown((good - bad) / 2, accessAlignment);
        if (locate(region, {middle, accessAlignment}, seed).actual.empty())
            good = middle;
        else
            bad = middle;
    }
    return good - range.offset;
}

} // namespace clmemlab
