#include "calls/matrix.h"

#include "calls/diagnosis.h"

namespace clmemlab {

// Each hang costs a whole timeout, so a call that has hung is not tried again at that size.
std::optional<Reason> CallMatrix::reasonToSkip(const CallCase &one) const
{
    for (const Attempt &attempt : m_lab->trial().attempts) {
        const auto use = attempt.outcome.failedUse();
        if (!use || attempt.step.size > one.range.size)
            continue;
        const bool onSvm = isSvm(attempt.subject.kind.value_or(MemoryKind::Buffer));
        const bool isPartOfIt =
            use == one.use || (one.use == Use::SvmCopy && factsOf(*use).needsHostMemory);
        if (attempt.outcome.status == Status::Hung && isPartOfIt && onSvm == isSvm(m_kind))
            return Reason::AfterHang;
        const bool mapsBuffers = !onSvm
                                 || attempt.outcome.call.value_or(Call{}).function
                                        == functionOf(Use::Map, MemoryKind::Buffer);
        if (one.side == HostSide::Pinned && use == Use::Map && mapsBuffers)
            return Reason::NoPinnedMemory;
    }
    return std::nullopt;
}

bool CallMatrix::test(const CallCase &one, Sample cell)
{
    const Metric metric = catalogue::useBytes(m_lab->subject().experiment, one.use);
    const Step step = m_lab->stepOf(metric, cell);
    if (const auto reason = reasonToSkip(one); reason && !m_lab->attemptAt(step)) {
        cell.status = Status::Unsupported;
        cell.reason = reason;
        m_lab->record(metric, cell);
        return false;
    }
    constexpr Bytes worthAFreshStart = 8_MiB;
    if (m_lab->leaksMemory() && one.regionSize > worthAFreshStart)
        release();
    if (!m_tester || m_results.back().tried.regionSize != one.regionSize)
        m_tester.emplace(*m_lab, m_host, m_kind, one.regionSize);
    const bool worked = m_lab->measure(metric, cell, [&](Sample &sample) {
        m_tester->test(one.use, one.side, one.range);
        sample.value = one.range.size.real();
    });
    m_results.push_back(
        {one, step, m_lab->trial().attempts.at(m_lab->attemptAt(step).value_or(0)).outcome});
    return worked;
}

void CallMatrix::makeRoom()
{
    m_tester.reset();
    m_host.makeRoomFor(1_MiB);
}

void CallMatrix::release()
{
    m_tester.reset();
    m_host.release();
}

void CallMatrix::diagnose()
{
    release();
    const std::vector<CallResult> results = std::exchange(m_results, {});
    for (const Use use : allOf<Use>())
        diagnoseUse(*m_lab, m_kind, use, results);
}

} // namespace clmemlab
