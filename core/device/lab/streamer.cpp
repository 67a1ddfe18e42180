#include "lab/streamer.h"

#include "lab/hostwork.h"

#include <bit>

namespace clmemlab {

namespace {

constexpr Bytes smallSet = 256_KiB;
constexpr std::uint64_t groupsPerUnit = 8; // that keep a GPU busy
constexpr std::uint64_t smallestGroup = 32;

} // namespace

std::vector<Layout> layoutsToTry(const Device &device)
{
    if (device.type == DeviceType::Cpu)
        return {{.width = 8, .tile = 4_MiB, .streams = 8},
                {.width = 16, .tile = 4_MiB, .streams = 4}};
    return {{.groupSize = 256, .tile = 16_KiB, .streams = 4},
            {.groupSize = 256, .tile = 4_KiB},
            {.groupSize = 128, .tile = 2_KiB},
            {.groupSize = 256, .tile = 8_KiB},
            {.groupSize = 1024, .tile = 64_KiB, .streams = 4},
            {.groupSize = 64, .tile = 16_KiB, .streams = 4},
            {.width = 8, .groupSize = 256, .tile = 8_KiB}};
}

// On a GPU, each group reads all of a small set, and often enough to be worth starting.
std::uint64_t Streamer::walks(Range set, std::uint32_t passes) const
{
    if (m_lab->device().type == DeviceType::Cpu || set.size > smallSet || passes == 1)
        return passes;
    return passes * ((smallSet / set.size) | 1U);
}

Launch Streamer::launchOf(const char *name, const Region &region, Range set, std::uint32_t passes,
                          Argument last) const
{
    const Bytes access = 4_B * m_layout.width;
    const std::uint64_t length = set.size / (access * m_layout.streams);
    std::uint64_t parts = m_layout.groupsFor(set.size);
    std::uint64_t groups = parts * passes;
    std::uint32_t rounds = 1;
    std::uint32_t groupSize = m_layout.groupSize;
    // On a GPU the passes are more groups, which also keeps it busy with a small set. A CPU's cores
    // would then fetch lines for each other, so each gets a share of its own to repeat.
    const Device &device = m_lab->device();
    if (device.type == DeviceType::Cpu && (passes > 1 || parts < device.computeUnits)) {
        groups = parts = std::clamp<std::uint64_t>(device.computeUnits, 1, length);
        rounds = passes;
    } else if (passes > 1 && set.size <= smallSet && name == std::string_view("readSet")) {
        parts = 1;
        groups = passes;
        rounds = static_cast<std::uint32_t>(walks(set, passes) / passes);
    } else if (passes > 1 && parts < device.computeUnits * groupsPerUnit
               && name != std::string_view("readSet")) {
        // Groups that run at once would write the same lines, and wait for each other.
        groups = parts = std::clamp<std::uint64_t>(length / smallestGroup, 1,
                                                   device.computeUnits * groupsPerUnit);
        groupSize = static_cast<std::uint32_t>(
            std::clamp<std::uint64_t>(std::bit_floor(length / parts), smallestGroup, groupSize));
        rounds = passes;
    }
    const auto word = [](std::uint64_t number) { return static_cast<std::uint32_t>(number); };
    return {.kernel = builtInKernel("stream.cl", name, m_layout),
            .groups = groups,
            .groupSize = groupSize,
            .arguments = {&region, set.offset / access, word(parts), word(length / parts),
                          word(length % parts), rounds, word(0), last},
            .range = set};
}

double Streamer::timed(const Launch &launch)
{
    return secondsOf(m_lab->clock(), [&] { m_lab->driver().run(launch); });
}

std::uint32_t Streamer::patternSum(Range set, Seed seed)
{
    Region &scratch = m_lab->prover().scratch();
    clear(scratch, 4_B * totalWords);
    m_lab->driver().run(launchOf("sumPattern", scratch, set, 1, seed));
    return sumOfWords(scratch, totalWords);
}

double Streamer::read(const Region &region, Range set, std::uint32_t sum, std::uint32_t passes)
{
    Region &scratch = m_lab->prover().scratch();
    clear(scratch, 4_B * totalWords);
    const double seconds = timed(launchOf("readSet", region, set, passes, &scratch));
    requireSumOfWords(scratch, totalWords, sum * static_cast<std::uint32_t>(walks(set, passes)),
                      set.offset);
    return seconds;
}

double Streamer::write(Region &region, Range set, Seed seed, std::uint32_t passes)
{
    return timed(launchOf("writeSet", region, set, passes, seed));
}

double Streamer::copy(Region &to, const Region &from, Range set, std::uint32_t passes)
{
    return timed(launchOf("copySet", to, set, passes, &from));
}

std::optional<double> Streamer::timerRatio(const Region &region, Range set, std::uint32_t passes)
{
    const Launch launch = launchOf("readSet", region, set, passes, &m_lab->prover().scratch());
    std::optional<double> device;
    const double wall =
        secondsOf(m_lab->clock(), [&] { device = m_lab->driver().profile(launch); });
    return device ? std::optional(*device / wall) : std::nullopt;
}

} // namespace clmemlab
