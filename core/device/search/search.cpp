#include "search/search.h"

#include <bit>

namespace clmemlab {
namespace {

constexpr int mostStops = 3;
// A limit that moves at random passes one pair of repeats at most one time in four.
constexpr int repeatsOfDoubtfulWall = 10;
constexpr Bytes granule = 2_MiB; // what GPUs hand out
constexpr Bytes page = 4_KiB;

bool isPowerOfTwo(Bytes size)
{
    return std::has_single_bit(size.count);
}

// Host pressure halves the ceiling, so that something smaller still gets verified.
Bytes topOf(const Search &search, const Bracket &bracket)
{
    if (!bracket.stopped)
        return search.ceiling.size;
    const Bytes half = roundDown(bracket.stopped->step.size / 2, page);
    return std::min(search.ceiling.size, std::max(half, bracket.verified));
}

bool isClosed(const Search &search, Bytes low, Bytes high)
{
    return high - low <= (search.stride ? std::max(low / 100, page) : 1_B);
}

std::vector<Bytes> likelyWalls(const Search &search, const Bracket &bracket, Bytes top)
{
    const Bytes low = bracket.passed;
    const Bytes free = roundDown(search.free.value_or(0_B), granule);
    std::vector<Bytes> walls{search.free ? std::min(free, top) : top};
    if (bracket.failed && bracket.failed->outcome.mismatch) {
        const Bytes firstBad = bracket.failed->outcome.mismatch->offset;
        walls.insert(walls.end(), {firstBad, firstBad + 1_B});
    }
    if (search.reported)
        walls.insert(walls.end(), {*search.reported, *search.reported + 1_B});
    if (low == 0_B && bracket.failures > 2)
        walls.insert(walls.end(), {1_MiB, 1_B}); // perhaps nothing works
    if (isPowerOfTwo(low) && bracket.failed)
        walls.push_back(low + 1_B);
    // Hangs are dear, so the wall is then approached from below.
    if (bracket.hangs > 0)
        walls.push_back(std::max(Bytes{std::bit_floor(low.count)} * 2, 1_MiB));
    for (Bytes below = granule; below < free / 64; below = below * 2)
        walls.push_back(free - below);
    walls.push_back(top);
    if (bracket.failed) {
        const Bytes high = bracket.failed->step.size;
        if (isPowerOfTwo(high))
            walls.push_back(high - 1_B);
        if (high - low == granule || high - low == page)
            walls.push_back(low + 1_B);
    }
    return walls;
}

std::optional<Bytes> nextSize(const Search &search, const Bracket &bracket, Bytes top)
{
    const Bytes low = bracket.passed;
    const Bytes high = bracket.failed ? std::min(bracket.failed->step.size, top + 1_B) : top + 1_B;
    if (low >= top || bracket.hangs >= mostHangs)
        return std::nullopt;
    if (search.stride && high > top)
        return std::min(roundDown(low, *search.stride) + *search.stride, top);
    if (isClosed(search, low, high))
        return std::nullopt;
    if (!search.stride)
        for (const Bytes wall : likelyWalls(search, bracket, top))
            if (low < wall && wall < high)
                return wall;
    return roundestBetween(low, high);
}

// A limit that keeps moving has no exact value: verify something safely below it.
std::optional<Bytes> safeSize(const Bracket &bracket, Bytes top)
{
    const Bytes shaky = std::min(bracket.lowestFailure, top);
    if (bracket.settled || shaky <= page * 2)
        return std::nullopt;
    return roundDown(shaky - shaky / 8, page);
}

bool isDoubtful(const Search &search, const Bracket &bracket, const Attempt &failed)
{
    const bool belowReported = bracket.passed < search.reported.value_or(0_B);
    return failed.outcome.status == Status::Refused
           && (belowReported || bracket.thorough || bracket.moves > 0);
}

} // namespace

Bytes roundestBetween(Bytes low, Bytes high)
{
    const Bytes last = high - 1_B;
    return roundDown(last, {std::bit_floor(low.count ^ last.count)});
}

// A search is in the first of these states that applies.
//
//   given up     it was stopped, or hung, too often
//   moving       attempts keep contradicting each other: one size below every failure is verified
//   closing in   a size is left between the largest pass and the smallest failure
//   verifying    the largest pass has only been probed
//   confirming   an exact wall is tried once more, in a fresh context
//   repeating    a doubtful wall is tried from both sides in turn
//   over
std::optional<Step> nextStep(const Search &search, const Bracket &bracket)
{
    const auto step = [&](std::string_view name, Bytes size) {
        return Step{std::string(name), size, bracket.count};
    };
    const Bytes top = topOf(search, bracket);
    if (bracket.stops >= mostStops || bracket.hangs > mostHangs)
        return std::nullopt;
    if (bracket.moves >= mostMoves) {
        const auto size = safeSize(bracket, top);
        return size ? std::optional(step(steps::verify, *size)) : std::nullopt;
    }

    // A pass at the ceiling is the answer, so it is verified at once and filled only once.
    if (const auto size = nextSize(search, bracket, top))
        return step(*size == top && !search.stride ? steps::verify : steps::probe, *size);
    if (const Bytes answer = std::min(bracket.passed, top); answer > bracket.verified)
        return step(steps::verify, answer);

    if (search.stride || !bracket.failed || bracket.failed->step.size != bracket.verified + 1_B
        || bracket.verified >= top || bracket.hangs >= mostHangs)
        return std::nullopt;
    if (!bracket.confirmed)
        return step(steps::confirm, bracket.failed->step.size);
    if (bracket.verified > 0_B && isDoubtful(search, bracket, *bracket.failed)
        && bracket.repeats < repeatsOfDoubtfulWall)
        return step(steps::repeat,
                    bracket.repeats % 2 == 0 ? bracket.verified : bracket.failed->step.size);
    return std::nullopt;
}

Sample limitOf(const Search &search, const Bracket &bracket)
{
    Sample limit{.value = bracket.verified.real()};
    const bool wallInReach = bracket.failed && bracket.failed->step.size <= topOf(search, bracket);
    if (nextStep(search, bracket)) {
        limit.status = Status::Cancelled;
    } else if (bracket.moves >= mostMoves) {
        limit.status = bracket.failed ? bracket.failed->outcome.status : Status::Refused;
        limit.reason = Reason::Moving;
        limit.low = limit.value;
        limit.high = bracket.highest.real();
    } else if (!wallInReach || bracket.stops >= mostStops) {
        limit.status = Status::Budget;
        limit.reason = bracket.stopped ? bracket.stopped->outcome.reason : search.ceiling.reason;
    } else {
        const Bytes high = bracket.failed->step.size;
        limit.status = bracket.failed->outcome.status;
        if (!isClosed(search, bracket.verified, high))
            limit.reason = Reason::Bracket;
        if (high != bracket.verified + 1_B) {
            limit.low = limit.value;
            limit.high = high.real();
        }
    }
    return limit;
}

} // namespace clmemlab
