#include "host/cputimes.h"

#include <array>
#include <ctime>
#include <fstream>
#include <sstream>

#include <unistd.h>

namespace clmemlab {
namespace {

double secondsPerTick()
{
    return 1 / static_cast<double>(sysconf(_SC_CLK_TCK));
}

double waitingSeconds(const SystemRoot &root)
{
    double seconds = 0;
    for (const auto &thread : entriesOf(root / "proc/self/task")) {
        std::uint64_t running = 0;
        std::uint64_t waiting = 0;
        std::istringstream(readText(thread / "schedstat")) >> running >> waiting;
        seconds += static_cast<double>(waiting) / 1e9;
    }
    return seconds;
}

} // namespace

CpuTimes cpuTimes(const SystemRoot &root)
{
    CpuTimes times{.waiting = waitingSeconds(root),
                   .own = static_cast<double>(std::clock()) / CLOCKS_PER_SEC};
    const std::vector<std::string> lines = readLines(root / "proc/stat");
    std::istringstream all(lines.empty() ? "" : lines.front());
    std::string name;
    std::array<double, 8> ticks{};
    all >> name;
    for (double &count : ticks)
        all >> count;
    const auto [user, nice, system, idle, forDisks, interrupts, softInterrupts, stolen] = ticks;
    times.machine = (user + nice + system + stolen) * secondsPerTick();
    // A sandbox's kernel may give only zeros.
    if (times.machine > 0)
        for (const std::string &line : lines)
            times.cores += line.starts_with("cpu") && !line.starts_with("cpu ") ? 1 : 0;
    return times;
}

bool isVirtualMachine(const SystemRoot &root)
{
    std::ifstream processors(root / "proc/cpuinfo");
    for (std::string line; std::getline(processors, line) && !line.empty();)
        if (line.starts_with("flags"))
            return line.find(" hypervisor") != std::string::npos;
    return true; // only x86 tells
}

bool wasCrowded(const CpuTimes &before, const CpuTimes &after, double seconds)
{
    // A driver's threads also wait for each other, and for the program that hears of each step.
    constexpr double usualWaitingShare = 0.25;
    constexpr double usualWaiting = 0.005;
    const double waiting = after.waiting - before.waiting;
    // The machine's time is counted in ticks, one more or less on each core.
    const double others = (after.machine - before.machine) - (after.own - before.own)
                          - after.cores * secondsPerTick();
    return waiting > usualWaiting + seconds * usualWaitingShare
           || (after.cores > 0 && others > seconds * after.cores / 10);
}

} // namespace clmemlab
