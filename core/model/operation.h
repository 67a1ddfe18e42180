#pragma once

#include "model/bytes.h"
#include "model/kinds.h"
#include "model/rect.h"

#include <string>

// What a step did to memory, in enough detail to do it again. A reproducer has a function in C for
// each action.
namespace clmemlab {

// Host memory is named by `other`: the region whose mapping it is, or 0 for ordinary memory.
enum class Action : std::uint8_t {
    Create, // `value` is the alignment of a host pointer; with 0 its pages are only reserved
    Release,
    Renew,        // the context
    Fill,         // a kernel writes the pattern with the seed `value`
    Check,        // and one finds it intact
    Probe,        // both, on only a few windows
    Witness,      // the host reads those windows
    WitnessByMap, // or maps them
    Invert,       // a kernel flips every bit of the rectangle
    Read,         // into host memory; `step` is the Form
    Write,        // from host memory
    ReadRect,
    WriteRect,
    FillRepeating,  // with `stride` bytes, of which `value` is the first
    CheckRepeating, // and it must hold them
    Copy,           // from `other`
    CopyRect,
    Migrate,   // `value` has the flags
    SubBuffer, // of `other`
    Map,       // `value` has the flags
    Unmap,
    Launch,
    HostFill,  // host memory gets the rectangle's part of the pattern with the seed `value`
    HostCheck, // and must hold it; with a `stride`, so many bytes around it must still be blank
    HostBlank,
    HostCopy, // from the host memory that `region` names
    HostRamp, // words, `stride` apart in the range: from `value` plus `region`'s address, by `step`
    HostSum,  // such words must add up to `value`; they have 32 bits if `stride` is 4, or else 64
    NoteMemory,  // that the process and shared memory take
    CheckMemory, // it must have grown by less than `value`
};

constexpr auto namesOf(Action)
{
    return names("create", "release", "renew", "fill", "check", "probe", "witness",
                 "witness-by-map", "invert", "read", "write", "read-rect", "write-rect",
                 "fill-repeating", "check-repeating", "copy", "copy-rect", "migrate", "sub-buffer",
                 "map", "unmap", "launch", "host-fill", "host-check", "host-blank", "host-copy",
                 "host-ramp", "host-sum", "note-memory", "check-memory");
}

// Of a read or a write.
enum class Form : std::uint8_t {
    Blocking,
    NonBlocking,  // and followed by clFinish
    FromReadOnly, // blocking, from pages that cannot be written, as a program's constants are
};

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
    Bytes otherOffset{};
    std::optional<Rect> rect{};
    bool fromHost = false; // it is created with the host's data in it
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
