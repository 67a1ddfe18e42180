#include "search/bracket.h"

namespace clmemlab {
namespace {

void reopen(Bracket &bracket)
{
    bracket.confirmed = false;
    bracket.repeats = 0;
}

void notePass(Bracket &bracket, const Attempt &attempt)
{
    const Bytes size = attempt.step.size;
    if (bracket.moves >= mostMoves) {
        bracket.settled = true;
        bracket.verified = size;
        return;
    }
    if (bracket.failed && size >= bracket.failed->step.size) {
        ++bracket.moves;
        bracket.failed.reset();
        reopen(bracket);
    }
    bracket.passed = std::max(bracket.passed, size);
    bracket.highest = std::max(bracket.highest, size);
    if (bracket.thorough || attempt.step.name == steps::verify)
        bracket.verified = std::max(bracket.verified, size);
}

void noteFailure(Bracket &bracket, const Attempt &attempt)
{
    const Bytes size = attempt.step.size;
    ++bracket.failures;
    bracket.lowestFailure = std::min(bracket.lowestFailure, size);
    bracket.hangs += attempt.outcome.status == Status::Hung ? 1 : 0;
    if (size <= bracket.verified) {
        ++bracket.moves;
        bracket.passed = bracket.verified = 0_B;
    } else if (size <= bracket.passed) {
        bracket.thorough = true;
        bracket.passed = bracket.highest = bracket.verified;
    }
    if (!bracket.failed || size < bracket.failed->step.size) {
        bracket.failed = attempt;
        reopen(bracket);
    }
}

} // namespace

bool isSearchStep(const Step &step)
{
    return step.name == steps::probe || step.name == steps::verify || step.name == steps::confirm
           || step.name == steps::repeat;
}

Bracket bracketOf(std::span<const Attempt> attempts)
{
    Bracket bracket;
    for (const Attempt &attempt : attempts) {
        const std::string &name = attempt.step.name;
        if (!isSearchStep(attempt.step))
            continue;
        ++bracket.count;
        if (attempt.outcome.status == Status::Cancelled)
            continue;
        bracket.confirmed |= name == steps::confirm;
        bracket.repeats += name == steps::repeat ? 1 : 0;
        if (attempt.outcome.ok()) {
            notePass(bracket, attempt);
        } else if (isFailure(attempt.outcome.status)) {
            noteFailure(bracket, attempt);
        } else {
            ++bracket.stops;
            bracket.stopped = attempt;
        }
    }
    return bracket;
}

} // namespace clmemlab
