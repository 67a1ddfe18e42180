#include "workbench/scanner.h"

#include "lab/slices.h"
#include "model/overloaded.h"
#include "workbench/tilefigures.h"

#include <cstring>

namespace clmemlab {
namespace {

constexpr Element plainBytes{};
constexpr Bytes summaryTile = 256_KiB;
constexpr Bytes summarySlice = 1_GiB;

Range wholeElements(Range range, Scalar scalar)
{
    return {range.offset, roundDown(range.size, sizeOf(scalar))};
}

// Where a needle's four most telling bytes are. Memory is full of zeros, so those tell least.
std::size_t anchorPlace(const Data &needle)
{
    const auto zerosFrom = [&](std::size_t place) {
        return std::ranges::count(std::span(needle).subspan(place, 4), 0);
    };
    std::size_t best = 0;
    for (std::size_t place = 1; place + 4 <= needle.size(); ++place)
        if (zerosFrom(place) < zerosFrom(best))
            best = place;
    return best;
}

} // namespace

Scanner::Scanner(Lab &lab)
    : m_lab(&lab), m_layout(usualLayout(lab.device())),
      m_results(lab.driver().allocate(
          {MemoryKind::Buffer, Bytes{sizeof(TileFigures)} * (summarySlice / summaryTile)}))
{}

Kernel Scanner::kernelFor(std::string_view file, const char *name, Element element) const
{
    constexpr std::uint64_t longestVector = 16;
    const Scalar scalar = element.scalar;
    const std::uint64_t size = sizeOf(scalar).count;
    Layout layout = m_layout;
    layout.width = std::min(layout.width, static_cast<std::uint32_t>(size * longestVector / 4));

    Kernel kernel = builtInKernel("elements.cl", name, layout);
    kernel.source += embeddedSource(file);
    kernel.file = file;
    const auto define = [&](const char *macro, std::uint64_t value) {
        kernel.options += std::string(" -D") + macro + '=' + std::to_string(value);
    };
    define("SIZE", size);
    define("COUNT", std::uint64_t{layout.width} * 4 / size);
    define("SWAPPED", element.bigEndian ? 1 : 0);
    define("SIGNED", isSigned(scalar) ? 1 : 0);
    define("INFINITE", isFloat(scalar) ? infinityBits(scalar) : 0);
    define("GROUP_SIZE", layout.groupSize);
    return kernel;
}

Launch Scanner::launchOf(Kernel kernel, const Region &region, Range range, Bytes tile,
                         const std::vector<Argument> &more) const
{
    Launch launch{.kernel = std::move(kernel),
                  .groups = roundUp(range.size, tile) / tile,
                  .groupSize = m_layout.groupSize,
                  .arguments = {&region, range.offset.count, range.end().count,
                                static_cast<std::uint32_t>(tile.count)},
                  .range = range};
    launch.arguments.insert(launch.arguments.end(), more.begin(), more.end());
    return launch;
}

void Scanner::fill(Region &region, const Fill &fill)
{
    const auto with = [&](const char *name, Element element, Argument last) {
        const Kernel kernel = kernelFor("fill.cl", name, element);
        inSlices(m_lab->link(), fill.range, [&](Range slice) {
            m_lab->driver().run(launchOf(kernel, region, slice, m_layout.tile, {last}));
        });
    };
    const auto repeat = [&](const Constant &constant) {
        const Bytes phase = repeatPeriod - fill.range.offset % repeatPeriod;
        Data twice(repeatPeriod.count * 2);
        for (std::size_t at = 0; at < twice.size(); ++at)
            twice[at] = constant.bytes.at((at + phase.count) % constant.bytes.size());
        m_results->write(0_B, twice);
        with("fillConstant", plainBytes, m_results.get());
    };
    std::visit(Overloaded{[&](Pattern) { with("fillPattern", plainBytes, inspectorSeed); }, repeat,
                          [&](const Ramp &ramp) {
                              with("fillRamp", ramp.element, fill.range.offset.count);
                          }},
               fill.filling);
}

std::optional<Bytes> Scanner::firstMatch(const Kernel &kernel, const Region &region, Range range,
                                         std::vector<Argument> more)
{
    // Matches are counted in 32 bits. Smaller slices would spend a fast card's time on launches.
    constexpr Bytes largestSlice = 4_GiB - 1_MiB;
    constexpr std::uint32_t none = std::numeric_limits<std::uint32_t>::max();
    more.insert(more.begin(), m_results.get());

    std::optional<Bytes> match;
    const auto search = [&](Range slice) {
        std::array<std::uint32_t, 2> result{none, 0};
        m_results->write(0_B, bytesOf(result));
        const Launch launch = launchOf(kernel, region, slice, m_layout.tile, more);
        m_lab->driver().run(launch);
        m_results->read(0_B, bytesOf(result));
        if (result[1] != launch.groups)
            throw notCovered(slice.offset);
        if (result[0] != none)
            match = slice.offset + Bytes{result[0]};
        return match.has_value();
    };
    inSlicesUntil(m_lab->link(), range, search, largestSlice);
    return match;
}

// The slices cut up the places where a match can begin, so one that straddles them is found.
std::optional<Range> Scanner::findNeedle(const Region &region, Range range, const Data &needle)
{
    const Bytes size{needle.size()};
    const Bytes lead{anchorPlace(needle)};
    std::uint32_t anchor = 0;
    std::uint32_t mask = 0;
    const std::size_t anchorSize = std::min(needle.size(), sizeof anchor);
    std::memcpy(&anchor, &needle.at(lead.count), anchorSize);
    std::memset(&mask, 0xff, anchorSize);

    m_results->write(8_B, needle);
    const auto match = firstMatch(kernelFor("find.cl", "findNeedle", {Scalar::Uint}), region,
                                  {range.offset + lead, range.size + 1_B - size},
                                  {static_cast<std::uint32_t>(size.count),
                                   static_cast<std::uint32_t>(lead.count), anchor, mask});
    return match ? std::optional(Range{*match - lead, size}) : std::nullopt;
}

std::optional<Range> Scanner::find(const Region &region, const Find &find)
{
    const auto sized = [](std::optional<Bytes> match, Bytes size) {
        return match ? std::optional(Range{*match, size}) : std::nullopt;
    };
    const auto mismatch = [&](Pattern) {
        return sized(firstMatch(kernelFor("find.cl", "findMismatch", plainBytes), region,
                                find.range, {inspectorSeed}),
                     1_B);
    };
    const auto within = [&](const Interval &interval) {
        const Scalar scalar = interval.element.scalar;
        const Bits least = orderKey(scalar, interval.least);
        const Bits mask = interval.magnitude ? signBit(scalar) - 1 : allBits(scalar);
        return sized(firstMatch(kernelFor("find.cl", "findInterval", interval.element), region,
                                wholeElements(find.range, scalar),
                                {mask, least, orderKey(scalar, interval.most) - least}),
                     sizeOf(scalar));
    };
    return std::visit(Overloaded{mismatch, within,
                                 [&](const Needle &needle) {
                                     return findNeedle(region, find.range, needle.bytes);
                                 }},
                      find.query);
}

std::vector<Figures> Scanner::summarise(const Region &region, const Summarise &request)
{
    const Range range = request.range;
    const Bytes tile = std::min(request.cell, summaryTile);
    const Kernel kernel = kernelFor("figures.cl", "summarise", request.element);

    std::vector<Figures> cells(roundUp(range.size, request.cell) / request.cell);
    const auto summariseSlice = [&](Range slice) {
        const Launch launch =
            launchOf(kernel, region, slice, tile, {m_results.get(), inspectorSeed});
        std::vector<TileFigures> tiles(launch.groups);
        m_results->write(0_B, bytesOf(tiles));
        m_lab->driver().run(launch);
        m_results->read(0_B, bytesOf(tiles));
        Bytes at = slice.offset;
        for (const TileFigures &figures : tiles) {
            if (figures.realSize == 0)
                throw notCovered(at);
            Figures &cell = cells.at((at - range.offset) / request.cell);
            cell = merged(cell, figuresOf(figures, request.element.scalar));
            at += tile;
        }
    };
    inSlices(m_lab->link(), range, summariseSlice, summarySlice);
    return cells;
}

} // namespace clmemlab
