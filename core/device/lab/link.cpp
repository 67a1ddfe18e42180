#include "lab/link.h"

#include "lab/failure.h"

#include <utility>

namespace clmemlab {

void Link::report(const Event &event)
{
    sendOperations();
    if (std::holds_alternative<StepStarted>(event) || std::holds_alternative<StepEnded>(event)) {
        m_inStep = std::holds_alternative<StepStarted>(event);
        m_sentInStep.clear();
    }
    send(event);
}

void Link::announce(const Call &call)
{
    constexpr double longestQuiet = 0.05;
    if (call.use && call.function != "clFinish")
        m_lastMove = call;
    if (m_quiet && m_sinceCall.seconds() < longestQuiet)
        return;
    m_sinceCall.restart();
    report(CallStarted{call});
}

// Whatever crashes the worker has been sent by then, or something like it has.
void Link::note(const Operation &operation)
{
    if (m_inCompound)
        return;
    m_unsent.push_back(operation);
    const Likeness likeness{operation.action, operation.region, operation.range.offset,
                            operation.range.size, operation.launch ? operation.launch->name : ""};
    const bool isRepeat = m_inStep && !m_sentInStep.insert(likeness).second;
    if (!m_quiet || !isRepeat)
        sendOperations();
}

void Link::sendOperations()
{
    if (!m_unsent.empty())
        send(std::exchange(m_unsent, {}));
}

void Link::setMapping(std::uint32_t region, std::span<const std::uint8_t> bytes)
{
    if (bytes.empty())
        m_mappings.erase(region);
    else
        m_mappings[region] = bytes;
}

Operation Link::withHost(Operation operation, const std::uint8_t *address) const
{
    const std::less<> before;
    for (const auto &[region, bytes] : m_mappings) {
        if (!before(address, bytes.data()) && before(address, bytes.data() + bytes.size())) {
            operation.other = region;
            operation.otherOffset = {static_cast<std::uint64_t>(address - bytes.data())};
        }
    }
    return operation;
}

void Link::blamingLastMove(const std::function<void()> &check) const
{
    try {
        check();
    } catch (Failure &failure) {
        if (failure.outcome.status == Status::Corrupted)
            failure.outcome.call = m_lastMove;
        throw;
    }
}

Link::Quiet::Quiet(Link &link) : m_link(&link), m_before(std::exchange(link.m_quiet, true)) {}

Link::Quiet::~Quiet()
{
    m_link->m_quiet = m_before;
}

Link::Compound::Compound(Link &link, const Operation &operation)
    : m_link(&link), m_before(link.m_inCompound)
{
    link.note(operation);
    link.m_inCompound = true;
}

Link::Compound::Compound(Link &link)
    : m_link(&link), m_before(std::exchange(link.m_inCompound, true))
{}

Link::Compound::~Compound()
{
    m_link->m_inCompound = m_before;
}

} // namespace clmemlab
