#include "search/runner.h"

#include "lab/repeats.h"

namespace clmemlab {
namespace {

void recordLimit(Lab &lab, const Search &search, const Bracket &bracket, std::optional<Bytes> chunk)
{
    Sample limit = limitOf(search, bracket);
    limit.size = chunk;
    const auto &cause = limit.status == Status::Budget ? bracket.stopped : bracket.failed;
    if (cause && limit.status != Status::Cancelled) {
        const auto &attempts = lab.trial().attempts;
        limit.cause =
            static_cast<std::size_t>(std::ranges::find(attempts, *cause) - attempts.begin());
        const auto room = roomAt(lab.device(), *cause);
        if (!limit.reason && room)
            limit.reason =
                isAmple(*room, cause->step.size) ? Reason::FixedWall : Reason::FreeMemory;
    }
    lab.record(catalogue::verifiedBytes(lab.subject().experiment), limit);

    const auto attempts = attemptsOf(lab.trial(), lab.subject());
    const Bytes free =
        attempts.empty() ? largestSize : attempts.front().deviceFree.value_or(largestSize);
    const MemoryKind kind = lab.subject().kind.value_or(MemoryKind::Buffer);
    if (bracket.verified > free && fallsBackToHost(lab.device(), kind, bracket.verified, free))
        lab.record(catalogue::cardFreeBytes(lab.subject().experiment), {.value = free.real()});
}

// The subject's attempts. Those that say nothing of the limit are marked as cancelled: where one
// call failed and is now done without, and where memory had leaked.
std::vector<Attempt> tellingAttempts(const Lab &lab, const Search &search)
{
    const Sample *leak = findSample(lab.trial(), catalogue::Single::leaked, lab.subject().kind);
    const std::size_t afterLeak = leak ? leak->cause.value_or(0) : 0;
    std::vector<Attempt> attempts;
    for (std::size_t index = 0; index < lab.trial().attempts.size(); ++index) {
        const Attempt &attempt = lab.trial().attempts[index];
        if (attempt.subject != lab.subject() || !isSearchStep(attempt.step))
            continue;
        const bool mayBeLate = attempt.outcome.status == Status::Refused
                               && attempt.step.size > search.reported.value_or(largestSize);

        attempts.push_back(attempt);
        if (index < afterLeak || (attempt.outcome.failedUse() && !mayBeLate))
            attempts.back().outcome = {.status = Status::Cancelled};
    }
    return attempts;
}

// How often a failure is repeated before it is taken for a wall. A hang costs too much, and other
// programs can make a refusal come and go unless memory was known to be ample.
int repeatsFor(const Lab &lab, const Search &search, const Attempt &failed, bool isFirst)
{
    const auto room = roomAt(lab.device(), failed);
    const bool ample = room && isAmple(*room, failed.step.size);
    switch (failed.outcome.status) {
    case Status::Refused: return isFirst && ample && failed.step.size <= search.reported ? 2 : 0;
    case Status::Crashed:
        if (room && !ample)
            return 0;
        [[fallthrough]];
    case Status::Corrupted: return isFirst ? 4 : 1;
    default: return 0;
    }
}

// If so, no size is safe, and that is the limit which it records.
bool isIntermittent(Lab &lab, const Search &search, const std::vector<Attempt> &attempts,
                    const TrySize &trySize, std::optional<Bytes> chunk)
{
    bool isFirst = true;
    for (const Attempt &attempt : attempts) {
        const int repeats = repeatsFor(lab, search, attempt, isFirst);
        if (repeats == 0)
            continue;
        isFirst = false;
        if (failsOnlyAtTimes(lab, attempt.step, repeats,
                             [&] { trySize(attempt.step.size, true); })) {
            lab.record(catalogue::verifiedBytes(lab.subject().experiment),
                       {.size = chunk,
                        .value = 0,
                        .status = attempt.outcome.status,
                        .reason = Reason::Intermittent,
                        .cause = lab.attemptAt(attempt.step)});
            return true;
        }
    }
    return false;
}

std::optional<Step> secondProbe(const Search &search, const Bracket &bracket,
                                const std::vector<Attempt> &attempts)
{
    const auto tries = std::ranges::count_if(attempts, [&](const Attempt &attempt) {
        return attempt.step.size == bracket.verified && attempt.outcome.status != Status::Cancelled;
    });
    if (!search.probesTwice || tries != 1 || bracket.hangs > 0)
        return std::nullopt;
    return Step{steps::repeat, bracket.verified, bracket.count};
}

} // namespace

void runSearch(Lab &lab, const Search &search, const TrySize &trySize, std::optional<Bytes> chunk)
{
    while (true) {
        const std::vector<Attempt> attempts = tellingAttempts(lab, search);
        if (isIntermittent(lab, search, attempts, trySize, chunk))
            return;
        const Bracket bracket = bracketOf(attempts);
        recordLimit(lab, search, bracket, chunk);
        auto step = nextStep(search, bracket);
        if (!step)
            step = secondProbe(search, bracket, attempts);
        if (!step)
            return;
        const bool fully = bracket.thorough || step->name == steps::verify;
        lab.step(
            *step, [&] { trySize(step->size, fully); },
            step->name == steps::confirm ? Fresh::Context : Fresh::Nothing);
    }
}

} // namespace clmemlab
