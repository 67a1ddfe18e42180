#pragma once

#include "model/attempt.h"
#include "model/scalar.h"

#include <limits>
#include <string>
#include <variant>
#include <vector>

namespace clmemlab {

// What the inspector asks a worker to do with a region.

using RegionId = std::uint32_t;

constexpr std::uint32_t inspectorSeed = 1; // the pattern is the same in every region
constexpr Bytes longestNeedle = 256_B;
constexpr Bytes repeatPeriod = 128_B; // a constant's size divides this
constexpr std::uint64_t mostCells = 1024;

// clang-format off
struct Pattern {};
struct Constant { Data bytes{}; };
struct Ramp { Element element{}; }; // 0, 1, 2, ...
using Filling = std::variant<Pattern, Constant, Ramp>;

struct Needle { Data bytes{}; }; // at any offset
// Elements from `least` to `most`, or those whose magnitude is.
struct Interval { Element element{}; Bits least = 0; Bits most = 0; bool magnitude = false; };
// As a query, Pattern finds the first byte that differs from it.
using Query = std::variant<Pattern, Needle, Interval>;

struct Read { Range range{}; };
struct Write { Bytes offset{}; Data bytes{}; };
struct Undo { bool redo = false; };
struct Fill { Range range{}; Filling filling{}; };
struct Load { Range range{}; std::string path{}; };
struct Save { Range range{}; std::string path{}; };
struct Find { Range range{}; Query query{}; };
// Figures for each `cell` of the range: a power of two, of which there are at most mostCells.
struct Summarise { Range range{}; Element element{}; Bytes cell{}; };
// The kernel with this name, or else the first, once for each element of the type that it takes.
// For a struct, that is `items` times.
struct RunKernel { std::string source{}; std::string name{}; std::uint64_t items = 1; };
struct Release {};
// clang-format on

using RegionWork =
    std::variant<Read, Write, Undo, Fill, Load, Save, Find, Summarise, RunKernel, Release>;

// What a range of elements holds.
struct Figures
{
    std::uint64_t finite = 0;
    std::uint64_t nans = 0;
    std::uint64_t infinities = 0;
    Bits leastKey = std::numeric_limits<Bits>::max(); // these are about the finite ones
    Bits mostKey = 0;
    std::optional<double> mean{}; // none for doubles on a device that has none
    bool zero = true;
    bool intact = true; // it holds the pattern
    bool operator==(const Figures &) const = default;
};

Figures merged(const Figures &a, const Figures &b);

// The smallest cell with which a range has at most `count` of them.
Bytes cellFor(Bytes size, Scalar scalar, std::uint64_t count);

struct RegionAnswer
{
    RegionId region = 0;
    std::uint64_t sharedAddress = 0; // of SVM
    Data bytes{};
    std::optional<Range> place{}; // of a match, or of an edit that was undone
    std::vector<Figures> cells{};
    std::string buildLog{};
    std::uint64_t items = 0; // that a kernel ran on
};

} // namespace clmemlab
