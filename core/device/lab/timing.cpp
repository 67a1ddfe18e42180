#include "lab/timing.h"

#include <cmath>

namespace clmemlab {

Spread spreadOf(std::vector<double> values)
{
    std::ranges::sort(values);
    const auto quantile = [&](double share) {
        const double place = share * static_cast<double>(values.size() - 1);
        const auto below = static_cast<std::size_t>(place);
        return std::lerp(values.at(below), values[std::min(below + 1, values.size() - 1)],
                         place - std::floor(place));
    };
    return {quantile(0.25), quantile(0.5), quantile(0.75)};
}

Spread ratesOf(Bytes moved, const Spread &seconds)
{
    const double gigabytes = moved.real() / 1e9;
    return {gigabytes / seconds.high, gigabytes / seconds.median, gigabytes / seconds.low};
}

void setValue(Sample &sample, const Spread &spread)
{
    sample.value = spread.median;
    sample.low = spread.low;
    sample.high = spread.high;
}

Spread sampleSeconds(Link &link, int least, const std::function<double()> &once)
{
    constexpr double cheap = 0.004;
    constexpr int most = 15;
    const Link::Quiet quiet(link);
    const Stopwatch watch(link.clock());
    std::vector<double> seconds;
    while (std::ssize(seconds) < least || (std::ssize(seconds) < most && watch.seconds() < cheap)) {
        link.checkpoint();
        seconds.push_back(once());
    }
    return spreadOf(seconds);
}

std::uint32_t repeatsToLast(double aim, const std::function<double(std::uint32_t)> &secondsFor)
{
    constexpr double most = 1 << 28;
    constexpr double mostGrowth = 256; // a first launch is nearly all overhead, and misleads
    std::uint32_t repeats = 1;
    // One slow call may have compiled a kernel, or met another program: it takes two in a row.
    for (int slowInARow = 0; slowInARow < 2 && repeats < most;) {
        const double seconds = secondsFor(repeats);
        slowInARow = seconds >= aim * 0.7 ? slowInARow + 1 : 0;
        if (slowInARow == 0) {
            const double growth = std::min(aim / seconds, mostGrowth);
            repeats = static_cast<std::uint32_t>(std::min(repeats * growth + 1, most)) | 1U;
        }
    }
    return repeats;
}

} // namespace clmemlab
