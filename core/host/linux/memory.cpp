#include "host/memory.h"

#include <sstream>

#include <malloc.h>
#include <sys/resource.h>
#include <unistd.h>

namespace clmemlab {
namespace {

namespace fs = std::filesystem;

struct CgroupFiles
{
    std::vector<std::string> limits;
    std::string usage;
    std::string reclaimable; // its key in memory.stat
};

Bytes headroomOf(const fs::path &group, const CgroupFiles &files)
{
    Bytes limit = largestSize;
    for (const std::string &name : files.limits)
        limit = std::min(limit, Bytes{leadingNumber(readText(group / name)).value_or(limit.count)});
    if (limit == largestSize)
        return limit;
    const Bytes used{leadingNumber(readText(group / files.usage)).value_or(0)};
    const auto cache = sizeAfter(readLines(group / "memory.stat"), files.reclaimable);
    return limit - (used - cache.value_or(0_B));
}

// A container mounts its own group as the top, so levels that do not exist are simply unlimited.
Bytes headroomAlong(fs::path group, const fs::path &levels, const CgroupFiles &files)
{
    Bytes headroom = headroomOf(group, files);
    for (const fs::path &level : levels.relative_path())
        headroom = std::min(headroom, headroomOf(group /= level, files));
    return headroom;
}

Bytes cgroupHeadroom(const SystemRoot &root)
{
    const CgroupFiles v1{
        {"memory.limit_in_bytes"}, "memory.usage_in_bytes", "total_inactive_file "};
    const CgroupFiles v2{{"memory.max", "memory.high"}, "memory.current", "inactive_file "};
    const fs::path mounts = root / "sys/fs/cgroup";

    Bytes headroom = largestSize;
    for (const std::string &line : readLines(root / "proc/self/cgroup")) {
        std::istringstream parts(line);
        std::string number;
        std::string controllers;
        std::string levels;
        std::getline(std::getline(std::getline(parts, number, ':'), controllers, ':'), levels);
        if (controllers.empty())
            headroom = std::min({headroom, headroomAlong(mounts, levels, v2),
                                 headroomAlong(mounts / "unified", levels, v2)});
        else if (controllers.find("memory") != std::string::npos)
            headroom = std::min(headroom, headroomAlong(mounts / controllers, levels, v1));
    }
    return headroom;
}

} // namespace

HostMemory hostMemory(const SystemRoot &root)
{
    const auto lines = readLines(root / "proc/meminfo");
    const auto size = [&](std::string_view key) { return sizeAfter(lines, key).value_or(0_B); };
    return {.total = size("MemTotal:"),
            .available = std::min(size("MemAvailable:"), cgroupHeadroom(root)),
            .swapFree = size("SwapFree:"),
            .swapUsed = size("SwapTotal:") - size("SwapFree:")};
}

Bytes addressSpaceLeft(const SystemRoot &root)
{
    const auto limits = readLines(root / "proc/self/limits");
    const auto status = readLines(root / "proc/self/status");
    const auto left = [&](std::string_view limit, std::string_view used) {
        return sizeAfter(limits, limit).value_or(largestSize)
               - sizeAfter(status, used).value_or(0_B);
    };
    return std::min(left("Max address space", "VmSize:"), left("Max data size", "VmData:"));
}

ProcessMemory ownMemory()
{
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    return {residentSize(getpid()), usage.ru_minflt, usage.ru_majflt};
}

Bytes ownHeap()
{
    const auto heap = mallinfo2();
    return {heap.uordblks + heap.hblkhd};
}

Bytes sharedMemory()
{
    return sizeAfter(readLines("/proc/meminfo"), "Shmem:").value_or(0_B);
}

Bytes residentSize(std::int64_t process)
{
    const auto status = readLines(fs::path("/proc") / std::to_string(process) / "status");
    return sizeAfter(status, "VmRSS:").value_or(0_B);
}

} // namespace clmemlab
