#pragma once

#include "model/device.h"
#include "model/operation.h"
#include "model/uses.h"

namespace clmemlab {

enum class Status : std::uint8_t {
    Ok,
    Refused,
    Corrupted,
    Crashed,
    Hung,
    Budget,
    Unsupported,
    Cancelled
};

constexpr auto namesOf(Status)
{
    return names("ok", "refused", "corrupted", "crashed", "hung", "budget", "unsupported",
                 "cancelled");
}

// Whether the driver, and not clmemlab or its user, ended something.
constexpr bool isFailure(Status status)
{
    return status == Status::Refused || status == Status::Corrupted || status == Status::Crashed
           || status == Status::Hung;
}

// A size with such a status is a lower bound, not a limit.
constexpr bool isLowerBound(Status status)
{
    return status == Status::Budget || status == Status::Cancelled;
}

// The why behind a status. The report puts it into words.
enum class Reason : std::uint8_t {
    UserBudget,
    HostShare,
    DeviceReserve,
    SvmShare,
    GlobalCeiling,
    OversubscribeCeiling,
    AddressBits,
    ChunkCount,
    HostPressure,
    Killed,
    HostRefused,
    KindMissing,
    NotCovered,
    HostDisagrees,
    FixedWall,
    FreeMemory,
    Moving,
    Bracket,
    WrongResult,
    MayBeCached,
    ZeroCopy,
    FileError,
    KernelSignature,
    NotForKind,
    NoSuchSize,
    FreeUnknown,
    HostFallback,
    NoLongIntegers,
    Watchdog,
    DiskFull,

    NoPinnedMemory,
    AfterHang,
    // What the wrong bytes tell.
    NotMoved,
    BeyondRange,
    Overwritten,
    WrongAddress,
    // What trying again told.
    Intermittent,
    CountLimit,
    UntilContext,
    UntilProcess,
    // When a call fails.
    AnySize,
    FromSize,
    InLargeAllocation,
    AtOffset,
    OddSize,
    SomeSizes,
    AfterOtherWork,
};

constexpr auto namesOf(Reason)
{
    return names("user-budget", "host-share", "device-reserve", "svm-share", "global-ceiling",
                 "oversubscribe-ceiling", "address-bits", "chunk-count", "host-pressure", "killed",
                 "host-refused", "kind-missing", "not-covered", "host-disagrees", "fixed-wall",
                 "free-memory", "moving", "bracket", "wrong-result", "may-be-cached", "zero-copy",
                 "file-error", "kernel-signature", "not-for-kind", "no-such-size", "free-unknown",
                 "host-fallback", "no-long-integers", "watchdog", "disk-full", "no-pinned-memory",
                 "after-hang", "not-moved", "beyond-range", "overwritten", "wrong-address",
                 "intermittent", "count-limit", "until-context", "until-process", "any-size",
                 "from-size", "in-large-allocation", "at-offset", "odd-size", "some-sizes",
                 "after-other-work");
}

// One call into the driver, announced before it is made.
struct Call
{
    std::string function{};
    std::string kernel{};
    std::uint32_t region = 0; // numbered from 1 in each context; 0 for none
    Range range{};
    // Where it is part of moving the data under test, and not of clmemlab's own bookkeeping.
    std::optional<Use> use{};
    std::string arguments{}; // those that are out of the ordinary
    bool operator==(const Call &) const = default;
};

using Data = std::vector<std::uint8_t>;

// The first wrong byte, and a few that follow it.
struct Mismatch
{
    Bytes offset{};
    Data expected{};
    Data actual{};
    std::optional<Bytes> displaced{}; // these are the bytes that were written so far from here
    std::optional<Bytes> unwritten{}; // so many from here hold zeros or older data

    bool operator==(const Mismatch &) const = default;
};

struct Outcome
{
    Status status = Status::Ok;
    std::optional<Reason> reason{};
    std::optional<Call> call{};
    std::optional<std::int32_t> errorCode{};
    std::string errorName{}; // CL_..., or how the worker ended
    std::optional<Mismatch> mismatch{};
    std::string driverText{};

    bool operator==(const Outcome &) const = default;
    [[nodiscard]] bool ok() const { return status == Status::Ok; }
    // The use that failed, where the memory itself did not.
    [[nodiscard]] std::optional<Use> failedUse() const
    {
        return isFailure(status) && call ? call->use : std::nullopt;
    }
};

// One experiment on one kind of memory.
struct Subject
{
    std::string experiment{};
    std::optional<MemoryKind> kind{};

    bool operator==(const Subject &) const = default;
};

// Tells a step from the others of its subject, so that a fresh worker can skip it.
struct Step
{
    std::string name{};
    Bytes size{};
    std::uint64_t at = 0;

    bool operator==(const Step &) const = default;
};

// One step and how it ended. Until it has ended, it counts as cancelled.
struct Attempt
{
    Subject subject{};
    Step step{};
    Outcome outcome{.status = Status::Cancelled};
    bool finished = false;
    bool poisoned = false; // the context no longer worked afterwards
    std::uint32_t seed = 0;
    Bytes held{}; // this and the free memory are from just before the step
    Bytes hostFree{};
    std::optional<Bytes> deviceFree{};
    double seconds = 0;
    double progress = 0;       // of its experiment when it began, where that can tell
    std::vector<Call> calls{}; // these two are kept only when it failed
    std::optional<Replay> replay{};

    bool operator==(const Attempt &) const = default;
};

} // namespace clmemlab
