#pragma once

#include "model/experiment.h"

#include <tuple>

// Every experiment, metric, series and named step, declared once for those who write samples and
// those who read them. The names are in users' files and scripts, so they never change.
namespace clmemlab {

// Only the worker has this, and the `run` of each entry.
class Lab;

// The steps that are not named after the figure that they measure.
namespace steps {
constexpr const char *open = "open";         // makes the context
constexpr const char *between = "between";   // the worker ended outside any step
constexpr const char *probe = "probe";       // touches a little, unless that has proved too kind
constexpr const char *verify = "verify";     // writes and checks every byte
constexpr const char *confirm = "confirm";   // the failing size again, in a fresh context
constexpr const char *repeat = "repeat";     // both sides of a doubtful wall, again
constexpr const char *size = "size";         // looks for a size that an experiment can work with
constexpr const char *piece = "piece";       // one chunk of an array
constexpr const char *together = "together"; // every chunk of every array
constexpr const char *release = "release";   // looks for a leak
constexpr const char *cycle = "cycle";       // allocates and releases until the device has no more
constexpr const char *renew = "renew";       // replaces the context
constexpr const char *count = "count";       // as many chunks again, but tiny ones
} // namespace steps

namespace catalogue {

// What every search for a limit records.
constexpr Metric verifiedBytes(std::string_view experiment)
{
    return {.experiment = experiment, .name = "verified_bytes", .compared = true};
}

constexpr Metric cardFreeBytes(std::string_view experiment)
{
    return {experiment, "card_free_bytes"};
}

constexpr Metric verifiedCount(std::string_view experiment)
{
    return {experiment, "verified_count", "", Unit::Count};
}

// Of a step that failed, and then worked. The series is the use, unless the memory itself failed.
constexpr Metric failingShare(std::string_view experiment)
{
    return {experiment, "failing_share", "", Unit::Ratio, Better::Less};
}

// The size at which a use worked.
constexpr Metric useBytes(std::string_view experiment, Use use)
{
    return {experiment, nameOf(use)};
}

// The smallest at which the use in the series fails. The reason says when it does, and `low` is
// the largest size below that which works.
constexpr Metric failingBytes(std::string_view experiment)
{
    return {experiment, "failing_bytes"};
}

// Of the use in the series, at an odd address. Where that is slow, `at` is the alignment that is
// not.
constexpr Metric unalignedSlowdown(std::string_view experiment)
{
    return {experiment, "unaligned_slowdown", "", Unit::Ratio, Better::Less};
}

// No experiment: what the driver says.
struct Reported
{
    static constexpr std::string_view name = "device";
    static constexpr Metric maximum{name, "reported_max_bytes",
                                    translatable("catalogue", "reported maximum")};
    static constexpr Metric global{name, "reported_global_bytes",
                                   translatable("catalogue", "reported global")};
    static constexpr Metric platform{name, "platform", "", Unit::Count};
    static constexpr Metric loader{name, "loader", "", Unit::Count};
    static constexpr Metric layer{name, "layer", "", Unit::Count};
};

// The largest single allocation whose every byte survives a write and a read.
struct Single
{
    static constexpr std::string_view name = "single";
    static constexpr Metric verified = verifiedBytes(name);
    static constexpr Metric cardFree = cardFreeBytes(name);
    // After `at` allocations. The series says where it showed, and the reason what brings it back.
    static constexpr Metric leaked{name, "leaked_bytes"};
    static constexpr const char *inProcess = "process";
    static constexpr const char *inShared = "shared";
    static constexpr const char *onCard = "card";
    static constexpr const char *inLimit = "limit";
    // What one allocation took of each, where the device has memory of its own.
    static constexpr Metric takenOnCard{name, "on_card_bytes"};
    static constexpr Metric takenOnHost{name, "on_host_bytes"};
    static constexpr Metric failing = failingShare(name);
    static constexpr std::array metrics{&verified,    &cardFree,    &leaked,
                                        &takenOnCard, &takenOnHost, &failing};
    static constexpr Experiment entry{
        .name = name, .topic = Topic::Limits, .byDefault = true, .metrics = metrics};
    static void run(Lab &lab, MemoryKind kind);
};

// How much can be held at once in pieces. All of it is checked after the last is written.
struct Chunked
{
    static constexpr std::string_view name = "chunked";
    static constexpr Metric verified = verifiedBytes(name);
    static constexpr Metric cardFree = cardFreeBytes(name);
    // Only where the number of allocations, and not their size, ended the search.
    static constexpr Metric count = verifiedCount(name);
    static constexpr Metric failing = failingShare(name);
    static constexpr std::array metrics{&verified, &cardFree, &count, &failing};
    static constexpr Experiment entry{
        .name = name, .topic = Topic::Limits, .byDefault = true, .metrics = metrics};
    static void run(Lab &lab, MemoryKind kind);
};

// Whether every call that moves data does so. The series is the host's memory, and `at` the offset.
struct Calls
{
    static constexpr std::string_view name = "calls";
    static constexpr Metric create = useBytes(name, Use::Create);
    static constexpr Metric addressing = useBytes(name, Use::Addressing);
    static constexpr Metric map = useBytes(name, Use::Map);
    static constexpr Metric read = useBytes(name, Use::Read);
    static constexpr Metric write = useBytes(name, Use::Write);
    static constexpr Metric readRect = useBytes(name, Use::ReadRect);
    static constexpr Metric writeRect = useBytes(name, Use::WriteRect);
    static constexpr Metric fill = useBytes(name, Use::Fill);
    static constexpr Metric copy = useBytes(name, Use::Copy);
    static constexpr Metric copyRect = useBytes(name, Use::CopyRect);
    static constexpr Metric migrate = useBytes(name, Use::Migrate);
    // Where allocations stay only once the use in the series has been made of them.
    static constexpr Metric leaked{name, Single::leaked.name};
    static constexpr Metric svmCopy = useBytes(name, Use::SvmCopy);
    static constexpr Metric subBuffer = useBytes(name, Use::SubBuffer);
    static constexpr Metric failsFrom = failingBytes(name);
    static constexpr Metric failing = failingShare(name);
    static constexpr Metric unaligned = unalignedSlowdown(name);
    static constexpr std::array metrics{&create,    &addressing, &map,       &read,      &write,
                                        &readRect,  &writeRect,  &fill,      &copy,      &copyRect,
                                        &migrate,   &svmCopy,    &subBuffer, &failsFrom, &failing,
                                        &unaligned, &leaked};
    static constexpr Experiment entry{.name = name,
                                      .topic = Topic::Diagnostics,
                                      .byDefault = true,
                                      .usualSteps = 80,
                                      .metrics = metrics};
    static void run(Lab &lab, MemoryKind kind);
};

constexpr const char *peakSeries = "peak";

constexpr Metric kernelRate(std::string_view experiment, std::string_view name, const char *title)
{
    return {.experiment = experiment,
            .name = name,
            .title = title,
            .unit = Unit::Rate,
            .compared = true,
            .comparedSeries = peakSeries};
}

// How fast kernels write, read and copy. The default run measures only the peak.
struct Bandwidth
{
    static constexpr std::string_view name = "bandwidth";
    static constexpr const char *peak = peakSeries;
    static constexpr const char *sweep = "sweep";
    static constexpr const char *along = "along";
    static constexpr Metric read =
        kernelRate(name, "read", translatable("catalogue", "Kernel read"));
    static constexpr Metric write =
        kernelRate(name, "write", translatable("catalogue", "Kernel write"));
    static constexpr Metric copy =
        kernelRate(name, "copy", translatable("catalogue", "Kernel copy"));
    static constexpr Metric tunedRead{name, "tuned_read", "", Unit::Rate};
    static constexpr Metric tunedWrite{name, "tuned_write", "", Unit::Rate};
    static constexpr Metric tunedCopy{name, "tuned_copy", "", Unit::Rate};
    static constexpr Metric timerRatio{name, "timer_ratio", "", Unit::Ratio};
    static constexpr std::array metrics{&read,       &write,     &copy,      &tunedRead,
                                        &tunedWrite, &tunedCopy, &timerRatio};
    static constexpr Experiment entry{.name = name,
                                      .topic = Topic::Bandwidth,
                                      .byDefault = true,
                                      .turns = 3,
                                      .usualSteps = 40,
                                      .metrics = metrics};
    static void run(Lab &lab, MemoryKind kind);
};

constexpr Metric transferRate(std::string_view experiment, std::string_view name, const char *title)
{
    return {.experiment = experiment,
            .name = name,
            .title = title,
            .unit = Unit::Rate,
            .compared = true,
            .timesHost = true};
}

// How fast data gets to the device and back. The series is the route.
struct Transfer
{
    static constexpr std::string_view name = "transfer";
    static constexpr const char *pageable = "pageable";
    static constexpr const char *pinned = "pinned";
    static constexpr const char *svmCopy = "svm-copy";
    static constexpr const char *svmCopyPinned = "svm-copy-pinned";
    static constexpr const char *map = "map"; // one way of `mapInPlace`
    static constexpr const char *mapInPlace = "map-in-place";
    static constexpr const char *mapCopy = "map-copy";
    static constexpr Metric roundTrip =
        transferRate(name, "round_trip", translatable("catalogue", "Round trip"));
    static constexpr Metric upload =
        transferRate(name, "upload", translatable("catalogue", "Upload"));
    static constexpr Metric download =
        transferRate(name, "download", translatable("catalogue", "Download"));
    static constexpr Metric zeroCopy{name, "zero_copy", "", Unit::Count};
    static constexpr Metric unaligned = unalignedSlowdown(name);
    static constexpr std::array metrics{&roundTrip, &upload, &download, &zeroCopy, &unaligned};
    static constexpr Experiment entry{
        .name = name, .topic = Topic::Transfers, .turns = 2, .usualSteps = 80, .metrics = metrics};
    static void run(Lab &lab, MemoryKind kind);
};

// What a load costs when the next one depends on it.
struct Latency
{
    static constexpr std::string_view name = "latency";
    static constexpr Metric latency{.experiment = name,
                                    .name = "latency",
                                    .title = translatable("catalogue", "Latency"),
                                    .unit = Unit::Nanoseconds,
                                    .better = Better::Less,
                                    .compared = true};
    static constexpr std::array metrics{&latency};
    static constexpr Experiment entry{
        .name = name, .topic = Topic::Bandwidth, .turns = 2, .metrics = metrics};
    static void run(Lab &lab, MemoryKind kind);
};

// What touching memory costs, and at what total it stops being resident.
struct Paging
{
    static constexpr std::string_view name = "paging";
    // Caches and a busy core make memory up to three times slower; a bus or a disk, ten times or
    // more.
    static constexpr double spillSlowdown = 4;
    static constexpr const char *warm = "warm";
    static constexpr const char *afterHost = "after-host";
    static constexpr const char *all = "all"; // its size is the total held
    static constexpr const char *chunk = "chunk";
    static constexpr Metric read{
        name, "read", translatable("catalogue", "Read speed as more is held"), Unit::Rate};
    static constexpr Metric firstTouch{name, "first_touch",
                                       translatable("catalogue", "First write"), Unit::Rate};
    static constexpr Metric slowdown{name, "slowdown", "", Unit::Ratio, Better::Less};
    static constexpr Metric resident{name, "resident_bytes",
                                     translatable("catalogue", "Resident in the process")};
    static constexpr Metric hostAvailable{name, "host_available_bytes",
                                          translatable("catalogue", "Available on the host")};
    static constexpr Metric swapUsed{name, "swap_used_bytes",
                                     translatable("catalogue", "Swap in use")};
    static constexpr Metric deviceFree{name, "device_free_bytes",
                                       translatable("catalogue", "Free on the device")};
    static constexpr Metric minorFaults{name, "minor_faults", translatable("catalogue", "Minor"),
                                        Unit::Count};
    static constexpr Metric majorFaults{name, "major_faults", translatable("catalogue", "Major"),
                                        Unit::Count};
    static constexpr std::array metrics{&read,       &firstTouch,    &slowdown,
                                        &resident,   &hostAvailable, &swapUsed,
                                        &deviceFree, &minorFaults,   &majorFaults};
    static constexpr Experiment entry{
        .name = name, .topic = Topic::Paging, .usualSteps = 0, .metrics = metrics};
    static void run(Lab &lab, MemoryKind kind);
};

// Whether every call works just below, at and across the sizes where 32-bit arithmetic breaks.
struct Edges
{
    static constexpr std::string_view name = "edges";
    static constexpr std::array edges{2_GiB, 4_GiB};
    static constexpr const char *below = "below";
    static constexpr const char *at = "at";
    static constexpr const char *across = "across";
    static constexpr Metric create = useBytes(name, Use::Create);
    static constexpr Metric addressing = useBytes(name, Use::Addressing);
    static constexpr Metric read = useBytes(name, Use::Read);
    static constexpr Metric write = useBytes(name, Use::Write);
    static constexpr Metric fill = useBytes(name, Use::Fill);
    static constexpr Metric copy = useBytes(name, Use::Copy);
    static constexpr Metric map = useBytes(name, Use::Map);
    static constexpr Metric subBuffer = useBytes(name, Use::SubBuffer);
    static constexpr Metric failsFrom = failingBytes(name);
    static constexpr Metric failing = failingShare(name);
    static constexpr Metric workItems{name, "work_items", "", Unit::Count};
    static constexpr std::array metrics{&create,    &addressing, &read,   &write,
                                        &fill,      &copy,       &map,    &subBuffer,
                                        &workItems, &failsFrom,  &failing};
    static constexpr Experiment entry{
        .name = name, .topic = Topic::Diagnostics, .usualSteps = 54, .metrics = metrics};
    static void run(Lab &lab, MemoryKind kind);
};

// Whether structs can hold pointers that work on both sides, and whether that beats copying.
struct Sharing
{
    static constexpr std::string_view name = "sharing";
    static constexpr const char *shared = "shared";
    static constexpr const char *flattened = "flattened";
    static constexpr Metric nodes{name, "verified_nodes",
                                  translatable("catalogue", "Nodes verified"), Unit::Count};
    static constexpr Metric timePerNode{name, "time_per_node", "", Unit::Nanoseconds, Better::Less};
    static constexpr std::array metrics{&nodes, &timePerNode};
    static constexpr Experiment entry{
        .name = name, .topic = Topic::Diagnostics, .metrics = metrics};
    static void run(Lab &lab, MemoryKind kind);
};

// Whether one kernel can address a terabyte of host memory, of which it touches a few pages.
struct Span
{
    static constexpr std::string_view name = "span";
    static constexpr Metric addressed{name, "addressed_bytes"};
    static constexpr Metric resident{name, "resident_bytes"};
    static constexpr std::array metrics{&addressed, &resident};
    static constexpr Experiment entry{
        .name = name, .topic = Topic::Diagnostics, .metrics = metrics};
    static void run(Lab &lab, MemoryKind kind);
};

// What splitting an array costs, by each way in which a kernel can reach the chunks.
struct ChunkCost
{
    enum class Reach : std::uint8_t { Launches, Arguments, Table };

    struct Way
    {
        const char *series;
        bool random;
        Reach reach;
    };

    static constexpr std::string_view name = "chunk-cost";
    static constexpr std::array ways{Way{"stream-launches", false, Reach::Launches},
                                     Way{"random-launches", true, Reach::Launches},
                                     Way{"stream-arguments", false, Reach::Arguments},
                                     Way{"random-arguments", true, Reach::Arguments},
                                     Way{"stream-table", false, Reach::Table},
                                     Way{"random-table", true, Reach::Table}};
    static constexpr Metric slowdown{name, "slowdown", "", Unit::Ratio, Better::Less};
    static constexpr std::array metrics{&slowdown};
    static constexpr Experiment entry{
        .name = name, .topic = Topic::Diagnostics, .metrics = metrics};
    static void run(Lab &lab, MemoryKind kind);
};

// Holds the plan's arrays, each in the fewest chunks that work, and verifies all of them. Where
// there are several, `at` numbers them from 1.
struct Fit
{
    static constexpr std::string_view name = "fit";
    static constexpr Metric chunks{name, "chunks", translatable("catalogue", "that work here"),
                                   Unit::Count, Better::Less};
    static constexpr Metric portableChunks{name, "portable_chunks",
                                           translatable("catalogue", "within the reported maximum"),
                                           Unit::Count, Better::Less};
    static constexpr Metric int32Chunks{name, "int32_chunks",
                                        translatable("catalogue", "under 2^31 bytes, as for Java"),
                                        Unit::Count, Better::Less};
    static constexpr Metric verified = verifiedBytes(name);
    static constexpr Metric cardFree = cardFreeBytes(name);
    static constexpr Metric shortfall{name, "shortfall_bytes", "", Unit::Bytes, Better::Less};
    static constexpr Metric slowdown{name, "slowdown", "", Unit::Ratio, Better::Less};
    // Of one whole piece, by the host.
    static constexpr Metric write = useBytes(name, Use::Write);
    static constexpr Metric read = useBytes(name, Use::Read);
    static constexpr Metric failsFrom = failingBytes(name);
    static constexpr Metric failing = failingShare(name);
    static constexpr Metric count = verifiedCount(name);
    static constexpr std::array metrics{&chunks,   &portableChunks, &int32Chunks, &verified,
                                        &cardFree, &shortfall,      &slowdown,    &write,
                                        &read,     &failsFrom,      &failing,     &count};
    static constexpr Experiment entry{.name = name, .topic = Topic::Fit, .metrics = metrics};
    static void run(Lab &lab, MemoryKind kind);
};

// In the order in which they run.
using All = std::tuple<Single, Chunked, Calls, Bandwidth, Transfer, Latency, Paging, Edges, Sharing,
                       Span, ChunkCost, Fit>;

} // namespace catalogue

// The result of any search for a limit, `fit`'s too.
inline bool isSearchResult(const Sample &sample)
{
    return sample.metric == catalogue::Single::verified.name;
}

} // namespace clmemlab
