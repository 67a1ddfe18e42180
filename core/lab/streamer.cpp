#include "lab/streamer.h"

#include <numeric>

namespace clmemlab {

namespace {

constexpr Bytes smallSet = 256_KiB;

} // namespace

std::uint32_t totalOf(Region &scratch, const std::function<void()> &kernel)
{
    std::array<std::uint32_t, 1024> totals{};
    scratch.write(0_B, bytesOf(totals));
    kernel();
    scratch.read(0_B, bytesOf(totals));
    return std::reduce(totals.begin(), totals.end());
}

std::vector<Layout> layoutsToTry(const Device &device)
{
    if (device.type == DeviceType::Cpu)
        return {{8, 1, 4_MiB, 8}, {16, 1, 4_MiB, 4}};
    return {{4, 256, 16_KiB, 4},  {4, 256, 4_KiB, 1}, {4, 128, 2_KiB, 1}, {4, 256, 8_KiB, 1},
            {4, 1024, 64_KiB, 4}, {4, 64, 16_KiB, 4}, {8, 256, 8_KiB, 1}};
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
    }
    const auto word = [](std::uint64_t number) { return static_cast<std::uint32_t>(number); };
    return {.kernel = builtInKernel("stream.cl", name, m_layout),
            .groups = groups,
            .groupSize = m_layout.groupSize,
            .arguments = {&region, set.offset / access, word(parts), word(length / parts),
                          word(length % parts), rounds, word(0), last},
            .range = set};
}

double Streamer::timed(const Launch &launch)
{
    return secondsOf([&] { m_lab->driver().run(launch); });
}

std::uint32_t Streamer::patternSum(Range set, Seed seed)
{
    Region &scratch = m_lab->prover().scratch();
    return totalOf(scratch,
                   [&] { m_lab->driver().run(launchOf("sumPattern", scratch, set, 1, seed)); });
}

double Streamer::read(const Region &region, Range set, std::uint32_t sum, std::uint32_t passes)
{
    Region &scratch = m_lab->prover().scratch();
    double seconds = 0;
    const std::uint32_t total = totalOf(
        scratch, [&] { seconds = timed(launchOf("readSet", region, set, passes, &scratch)); });
    if (total != sum * static_cast<std::uint32_t>(walks(set, passes)))
        throw wrongResult(set.offset);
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
    const double wall = secondsOf([&] { device = m_lab->driver().profile(launch); });
    return device ? std::optional(*device / wall) : std::nullopt;
}

} // namespace clmemlab
