#pragma once

#include "model/catalogue.h"

#include <span>

namespace clmemlab {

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

bool isSearchStep(const Step &step);

// Attempts with other step names are passed over.
Bracket bracketOf(std::span<const Attempt> attempts);

} // namespace clmemlab
