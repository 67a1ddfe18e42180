#include "search/runner.h"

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

} // namespace

void runSearch(Lab &lab, const Search &search, const TrySize &trySize, std::optional<Bytes> chunk)
{
    while (true) {
        const Bracket bracket = bracketOf(attemptsOf(lab.trial(), lab.subject()));
        recordLimit(lab, search, bracket, chunk);
        const auto step = nextStep(search, bracket);
        if (!step)
            return;
        lab.step(*step, [&] {
            if (step->name == steps::confirm)
                lab.renewContext();
            trySize(step->size, bracket.thorough || step->name == steps::verify);
        });
    }
}

} // namespace clmemlab
