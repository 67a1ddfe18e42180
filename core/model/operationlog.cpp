#include "model/operationlog.h"

namespace clmemlab {
namespace {

constexpr std::size_t longestBody = 10;
constexpr std::size_t mostStatements = 40;

Operation withAdvance(Operation first, const Operation &next)
{
    first.advance = {next.region - first.region, next.other - first.other,
                     next.range.offset.count - first.range.offset.count, next.value - first.value};
    return first;
}

// The longest loop with such a body that the operations begin with.
Loop loopAt(std::span<const Operation> operations, std::size_t length)
{
    Loop loop;
    for (std::size_t index = 0; index < length; ++index)
        loop.body.push_back(withAdvance(operations[index], operations[index + length]));
    const auto goesOn = [&] {
        for (std::size_t index = 0; index < length; ++index)
            if (advanced(loop.body[index], loop.times) != operations[loop.times * length + index])
                return false;
        return true;
    };
    while ((loop.times + 1) * length <= operations.size() && goesOn())
        ++loop.times;
    return loop;
}

std::size_t statementsIn(const std::vector<Loop> &loops)
{
    std::size_t count = 0;
    for (const Loop &loop : loops)
        count += loop.body.size();
    return count;
}

} // namespace

Operation advanced(Operation operation, std::uint64_t round)
{
    const Advance advance = operation.advance;
    operation.advance = {};
    operation.region += advance.region * static_cast<std::uint32_t>(round);
    operation.other += advance.other * static_cast<std::uint32_t>(round);
    operation.range.offset.count += advance.offset * round;
    operation.value += advance.value * round;
    return operation;
}

std::vector<Loop> inLoops(std::span<const Operation> operations)
{
    constexpr std::uint64_t fewestTimes = 3; // any two alike operations would make a loop of two
    std::vector<Loop> loops;
    while (!operations.empty()) {
        Loop best{.body = {operations.front()}};
        for (std::size_t length = 1; length <= longestBody && length * 2 <= operations.size();
             ++length)
            if (Loop loop = loopAt(operations, length);
                loop.times >= fewestTimes && loop.times * length > best.times * best.body.size())
                best = std::move(loop);
        operations = operations.subspan(best.times * best.body.size());
        if (best.times == 1 && !loops.empty() && loops.back().times == 1)
            loops.back().body.push_back(best.body.front());
        else
            loops.push_back(std::move(best));
    }
    return loops;
}

void OperationLog::hold(const Operation &operation)
{
    if (operation.action == Action::Create || operation.action == Action::SubBuffer)
        m_held[operation.region] = {operation};
    const auto found = m_held.find(operation.region);
    if (found == m_held.end())
        return;
    Held &held = found->second;
    const bool isKnown = held.content && held.content->value == operation.value
                         && hullOf(held.content->range, operation.range) == held.content->range;
    if (operation.action == Action::Fill || (operation.action == Action::Check && !isKnown))
        held.content = {.action = Action::Fill,
                        .region = operation.region,
                        .range = operation.range,
                        .value = operation.value};
    else if (operation.setsUp)
        held.content = operation;
    else if (operation.action == Action::Map)
        held.mapping = operation;
    else if (operation.action == Action::Unmap)
        held.mapping.reset();
    else if (operation.action == Action::Release)
        m_held.erase(found);
}

void OperationLog::settle(std::size_t count)
{
    for (const Operation &operation : std::span(m_recent).first(count))
        hold(operation);
    m_recent.erase(m_recent.begin(), m_recent.begin() + static_cast<std::ptrdiff_t>(count));
}

Replay OperationLog::replay(Status status) const
{
    OperationLog log = *this;
    std::vector<Operation> &recent = log.m_recent;
    // A worker that lives on has cleaned up after the failure.
    if (status != Status::Crashed && status != Status::Hung)
        while (
            !recent.empty()
            && (recent.back().action == Action::Release || recent.back().action == Action::Unmap))
            recent.pop_back();

    // Of a long step only the end is told, from as early a conclusion as there is room for.
    if (statementsIn(inLoops(recent)) > mostStatements) {
        std::size_t cut = 0;
        for (std::size_t next = 1; next < recent.size() && recent.size() - cut > mostStatements;
             ++next)
            if (recent[next - 1].concludes)
                cut = next;
        log.settle(cut);
    }

    std::vector<Operation> setUp;
    for (const auto &[region, held] : log.m_held)
        for (const auto &operation : {std::optional(held.creation), held.content, held.mapping})
            if (operation)
                setUp.push_back(*operation);
    return {inLoops(setUp), inLoops(recent)};
}

} // namespace clmemlab
