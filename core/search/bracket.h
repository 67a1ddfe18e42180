#pragma once

#include "model/attempt.h"

#include <span>

namespace clmemlab {

// The steps of a search.
namespace steps {
constexpr std::string_view probe = "probe";     // touches a little, unless that has proved too kind
constexpr std::string_view verify = "verify";   // writes and checks every byte
constexpr std::string_view confirm = "confirm"; // the failing size again, in a fresh context
constexpr std::string_view repeat = "repeat";   // both sides of a doubtful wall, again
} // namespace steps

// After so many contradictions, a limit counts as moving.
constexpr int mostMoves = 2;

// What a search's attempts say so far.
struct Bracket
{
    Bytes passed{};                   // the largest size that is believed to work
    Bytes verified{};                 // the largest whose every byte was checked
    Bytes highest{};                  // the largest that ever passed
    std::optional<Attempt> failed{};  // the smallest that is believed not to work
    std::optional<Attempt> stopped{}; // the last that clmemlab or the host ended
    bool thorough = false; // a probe passed where a full check failed: probes now check all
    Bytes lowestFailure = largestSize;
    bool settled = false; // a moving limit has had a size below all failures verified
    bool confirmed = false;
    int repeats = 0;
    int failures = 0;
    int hangs = 0;
    int stops = 0;
    int moves = 0; // how often an attempt contradicted an earlier one
    std::uint64_t count = 0;
};

// Attempts with other step names are passed over.
Bracket bracketOf(std::span<const Attempt> attempts);

} // namespace clmemlab
