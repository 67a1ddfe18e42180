#include "lab/prover.h"

#include "lab/mapping.h"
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

} // namespace

Prover::Prover(Driver &driver, Link &link, Layout layout)
    : m_driver(&driver), m_link(&link), m_layout(layout),
      m_scratch(driver.allocate({MemoryKind::Buffer, layout.tile}))
{}

Launch Prover::launchOf(std::string_view file, const char *name, const Region &region, Range range,
                        const std::vector<Argument> &more) const
{
    Launch launch{.kernel = builtInKernel(file, name, m_layout),
                  .groups = m_layout.groupsFor(range.size),
                  .groupSize = m_layout.groupSize,
                  .arguments = {&region, range.offset.count, range.end().count,
                                static_cast<std::uint32_t>(m_layout.tile.count)},
                  .range = range};
    launch.arguments.insert(launch.arguments.end(), more.begin(), more.end());
    return launch;
}

void Prover::writeScratch(std::span<const std::uint8_t> bytes)
{
    if (!m_mapsVerdicts) {
        m_scratch->write(0_B, bytes);
        return;
    }
    Mapping mapping(*m_scratch, {0_B, Bytes{bytes.size()}}, Access::ReadWrite);
    std::ranges::copy(bytes, mapping.bytes().begin());
    mapping.unmap();
}

void Prover::readScratch(std::span<std::uint8_t> bytes)
{
    if (!m_mapsVerdicts) {
        m_scratch->read(0_B, bytes);
        return;
    }
    Mapping mapping(*m_scratch, {0_B, Bytes{bytes.size()}}, Access::Read);
    std::ranges::copy(mapping.bytes(), bytes.begin());
    mapping.unmap();
}

std::optional<Range> Prover::firstBadTile(Launch launch)
{
    constexpr std::uint32_t noTile = std::numeric_limits<std::uint32_t>::max();
    std::array<std::uint32_t, 2> verdict{0, noTile};
    writeScratch(bytesOf(verdict));
    launch.arguments.emplace_back(m_scratch.get());
    m_driver->run(launch);
    readScratch(bytesOf(verdict));

    const auto [covered, badTile] = verdict;
    if (badTile < launch.groups)
        return overlapOf({launch.range.offset + m_layout.tile * badTile, m_layout.tile},
                         launch.range);
    if (covered != launch.range.size.count || badTile != noTile)
        throw notCovered(launch.range.offset);
    return std::nullopt;
}

void Prover::fill(Region &region, Range range, Seed seed)
{
    const Link::Compound noted(
        *m_link,
        {.action = Action::Fill, .region = region.number(), .range = range, .value = seed});
    inSlices(*m_link, range, [&](Range slice) {
        m_driver->run(launchOf(proofFile, "fill", region, slice, {seed}));
    });
}

void Prover::check(const Region &region, Range range, Seed seed)
{
    const Link::Compound noted(*m_link, {.action = Action::Check,
                                         .region = region.number(),
                                         .range = range,
                                         .value = seed,
                                         .concludes = true});
    inSlices(*m_link, range, [&](Range slice) {
        const auto tile = firstBadTile(launchOf(proofFile, "check", region, slice, {seed}));
        if (!tile)
            return;
        Mismatch mismatch = locate(region, *tile, seed);
        if (mismatch.unwritten)
            mismatch.unwritten =
                unwrittenSize(region, {mismatch.offset, range.end() - mismatch.offset}, seed);
        throw Failure{{.status = Status::Corrupted, .mismatch = mismatch}};
    });
}

void Prover::check(const Region &region, Range range, Repeating pattern)
{
    const Link::Compound noted(
        *m_link, {Action::CheckRepeating, region.number(), 0, range, pattern.first, pattern.size});
    const std::vector<Argument> arguments{std::uint32_t{pattern.first},
                                          static_cast<std::uint32_t>(pattern.size.count)};
    inSlices(*m_link, range, [&](Range slice) {
        const auto tile =
            firstBadTile(launchOf(callsFile, "checkRepeating", region, slice, arguments));
        if (!tile)
            return;
        const Data actual = peek(region, *tile);
        const Data expected = pattern.bytes(*tile);
        const auto [seen, wanted] = std::ranges::mismatch(actual, expected);
        const auto kept = std::min<std::ptrdiff_t>(actual.end() - seen, 64);
        const Bytes offset =
            tile->offset + Bytes{static_cast<std::uint64_t>(seen - actual.begin())};
        throw Failure{{.status = Status::Corrupted,
                       .mismatch = Mismatch{offset, {wanted, wanted + kept}, {seen, seen + kept}}}};
    });
}

void Prover::invert(Region &region, const Rect &rect)
{
    const Link::Compound noted(*m_link,
                               {.action = Action::Invert, .region = region.number(), .rect = rect});
    const std::vector<Argument> shape{rect.here.offset.count, rect.width.count, rect.rows,
                                      rect.here.rowPitch.count, rect.here.slicePitch.count};
    inSlices(*m_link, {0_B, rect.size()}, [&](Range slice) {
        m_driver->run(launchOf(callsFile, "invert", region, slice, shape));
    });
}

// Wrong data is blamed on a read, but not on a map: that is tried only once a read has failed too.
void Prover::witness(Region &region, Seed seed) const
{
    if (m_witness == Witness::None)
        return;
    const Link::Compound noted(
        *m_link, {.action = m_witness == Witness::Read ? Action::Witness : Action::WitnessByMap,
                  .region = region.number(),
                  .value = seed});
    for (const Range window : windowsOf(region.size())) {
        if (m_witness == Witness::Map) {
            Mapping mapping(region, window, Access::Read);
            requirePattern(mapping.bytes(), window.offset, seed);
            mapping.unmap();
        } else {
            Data bytes(window.size.count);
            region.read(window.offset, bytes);
            m_link->blamingLastMove([&] { requirePattern(bytes, window.offset, seed); });
        }
    }
}

void Prover::check(Region &region, Seed seed)
{
    check(region, {0_B, region.size()}, seed);
    witness(region, seed);
}

void Prover::probe(Region &region, Seed seed)
{
    const auto windows = windowsOf(region.size());
    {
        const Link::Compound noted(
            *m_link, {.action = Action::Probe, .region = region.number(), .value = seed});
        for (const Range window : windows)
            fill(region, window, seed);
        for (const Range window : windows)
            check(region, window, seed);
    }
    witness(region, seed);
}

Data Prover::peek(const Region &region, Range range)
{
    const Link::Compound unnoted(*m_link);
    m_driver->run({.kernel = builtInKernel(proofFile, "peek", m_layout),
                   .groupSize = m_layout.groupSize,
                   .arguments = {&region, range.offset.count,
                                 static_cast<std::uint32_t>(range.size.count), m_scratch.get()},
                   .range = range});
    Data bytes(range.size.count);
    readScratch(bytes);
    return bytes;
}

// A fault that does not show a second time is known only to its tile.
Mismatch Prover::locate(const Region &region, Range tile, Seed seed)
{
    return firstMismatch(peek(region, tile), tile.offset, seed)
        .value_or(Mismatch{.offset = tile.offset});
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
