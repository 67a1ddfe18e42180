#pragma once

#include "model/bytes.h"
#include "model/kinds.h"

#include <string>

// What a step did to memory, in enough detail to do it again. A reproducer has a function in C for
// each action.
namespace clmemlab {

// Host memory is named by `other`: the region whose mapping it is, or 0 for ordinary memory.
enum class Action : std::uint8_t {
    Create, // `value` is the alignment of a host pointer; with 0 its pages are only reserved
    Release,
    Fill,      // a kernel writes the pattern with the seed `value`
    Check,     // and one finds it intact
    Witness,   // the host reads a few windows of it
    Probe,     // all three, on only those windows
    Read,      // into host memory
    Write,     // from host memory
    FillWord,  // with `value`
    CheckWord, // and it must hold that
    Copy,      // from `other`
    SubBuffer, // of `other`
    Map,       // `value` has the flags
    Unmap,
    Launch,
    HostFill,  // host memory gets the pattern of the range, with the seed `value`
    HostCheck, // and must hold it
    HostCopy,  // from the host memory that `region` names
    HostRamp, // words, `stride` apart in the range: from `value` plus `region`'s address, by `step`
    HostSum,  // such words must add up to `value`; they have 32 bits if `stride` is 4, or else 64
};

constexpr auto namesOf(Action)
{
    return names("create", "release", "fill", "check", "witness", "probe", "read", "write",
                 "fill-word", "check-word", "copy", "sub-buffer", "map", "unmap", "launch",
                 "host-fill", "host-check", "host-copy", "host-ramp", "host-sum");
}

// A region, or else a number of 32 or 64 bits.
struct KernelArgument
{
    std::uint32_t region = 0;
    std::uint64_t value = 0;
    bool wide = false;

    bool operator==(const KernelArgument &) const = default;
};

struct KernelCall
{
    std::string file{};
    std::string name{};
    std::string options{};
    std::uint64_t groups = 1;
    std::uint32_t groupSize = 1;
    std::vector<KernelArgument> arguments{};
    std::vector<std::uint32_t> reached{};

    bool operator==(const KernelCall &) const = default;
};

// What is added to an operation each time round its loop. The sums wrap.
struct Advance
{
    std::uint32_t region = 0;
    std::uint32_t other = 0;
    std::uint64_t offset = 0;
    std::uint64_t value = 0;

    bool operator==(const Advance &) const = default;
};

struct Operation
{
    Action action = Action::Create;
    std::uint32_t region = 0; // numbered from 1 in each context
    std::uint32_t other = 0;
    Range range{};
    std::uint64_t value = 0;
    Bytes stride{};
    std::uint64_t step = 0;
    std::optional<MemoryKind> kind{};
    std::optional<KernelCall> launch{};
    // Later steps rely on what it leaves in its region, as they do on a fill.
    bool setsUp = false;
    // Later operations rely on nothing before it but fills, set-ups and open maps.
    bool concludes = false;
    Advance advance{};

    bool operator==(const Operation &) const = default;
};

struct Loop
{
    std::uint64_t times = 1;
    std::vector<Operation> body{};

    bool operator==(const Loop &) const = default;
};

// A step that failed, from an empty context.
struct Replay
{
    std::vector<Loop> setUp{}; // makes what was held, clmemlab's own buffers too
    std::vector<Loop> step{};

    bool operator==(const Replay &) const = default;
};

} // namespace clmemlab
