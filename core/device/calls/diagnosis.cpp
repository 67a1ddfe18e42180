#include "calls/diagnosis.h"

#include "calls/shapes.h"
#include "lab/repeats.h"
#include "search/search.h"

#include <bit>

namespace clmemlab {

namespace {

class Diagnosis
{
public:
    Diagnosis(Lab &lab, MemoryKind kind, const CallResult &failed,
              const std::vector<CallResult> &results)
        : m_lab(&lab), m_kind(kind), m_failed(failed.tried), m_outcome(failed.outcome),
          m_smallest(failed.step)
    {
        for (const CallResult &other : results) {
            if (other.tried.use != m_failed.use || other.tried.side != m_failed.side
                || !other.outcome.ok())
                continue;
            if (other.tried.range.size < m_failed.range.size)
                m_works = std::max(m_works, other.tried.range.size);
            else
                m_largerWorks = true;
        }
    }

    void run()
    {
        std::optional<Reason> reason;
        // Each further hang would cost a whole timeout.
        if (m_outcome.status != Status::Hung) {
            if (failsOnlyAtTimes(*m_lab, m_smallest, 3, [this] { test(m_failed); })
                || m_outcome.failedUse() != m_failed.use)
                return;
            reason = findReason();
        }
        m_lab->record(catalogue::failingBytes(m_lab->subject().experiment),
                      {.series = std::string(nameOf(m_failed.use)),
                       .value = movedIn(m_smallest.size).real(),
                       .low = movedIn(m_works).real(),
                       .status = m_outcome.status,
                       .reason = reason,
                       .cause = m_lab->attemptAt(m_smallest)});
    }

private:
    // A rectangle has gaps.
    [[nodiscard]] Bytes movedIn(Bytes size) const
    {
        return factsOf(m_failed.use).isRect && size >= CallTester::smallestRect
                   ? rectWithin({0_B, size}).size()
                   : size;
    }

    void test(const CallCase &one)
    {
        HostBlocks host(*m_lab);
        CallTester(*m_lab, host, m_kind, one.regionSize).test(one.use, one.side, one.range);
    }

    [[nodiscard]] Step stepFor(const std::string &change, Range range) const
    {
        return {std::string(nameOf(m_failed.use)) + ", " + change, range.size, range.offset.count};
    }

    Outcome tryWith(const std::string &change, Range range, Bytes regionSize,
                    Fresh fresh = Fresh::Nothing)
    {
        return m_lab->step(
            stepFor(change, range), [&] { test({m_failed.use, m_failed.side, range, regionSize}); },
            fresh);
    }

    std::optional<Reason> findReason()
    {
        const Range range = m_failed.range;
        // After a crash, the repeats have had a fresh process already.
        if (m_outcome.status != Status::Crashed
            && (tryWith("fresh context", range, m_failed.regionSize, Fresh::Context).ok()
                || tryWith("fresh process", range, m_failed.regionSize, Fresh::Process).ok()))
            return Reason::AfterOtherWork;
        if (range.offset > 0_B && tryWith("no offset", {0_B, range.size}, m_failed.regionSize).ok())
            return Reason::AtOffset;
        if (const Bytes round = roundUp(range.size, smallestChunk);
            round != range.size && !factsOf(m_failed.use).isRect
            && tryWith("round size", {0_B, round}, round).ok())
            return Reason::OddSize;
        if (m_largerWorks)
            return Reason::SomeSizes;
        findWall();
        if (m_works < smallestChunk)
            return Reason::AnySize;
        if (smallerCallWorks())
            return Reason::FromSize;
        // The cause may be the offset, and then an allocation that has worked still reaches it.
        while (m_works > smallestChunk && !worksAtTheEnd())
            m_works = Bytes{std::bit_floor(m_works.count - 1)};
        return Reason::InLargeAllocation;
    }

    // Walls are round, and lie on either side of a round number.
    [[nodiscard]] Bytes nextSize() const
    {
        if (m_works == 0_B)
            return factsOf(m_failed.use).isRect ? CallTester::smallestRect
                   : m_failed.use == Use::Fill  ? 4_B
                                                : 1_B;
        if (std::has_single_bit(m_works.count) && m_works > 1_B)
            return m_works + 1_B;
        if (std::has_single_bit(m_smallest.size.count))
            return m_smallest.size - 1_B;
        return roundestBetween(m_works, m_smallest.size);
    }

    void findWall()
    {
        while (m_works + 1_B < m_smallest.size) {
            const Bytes size = nextSize();
            if (size >= m_smallest.size)
                return;
            const Outcome outcome = tryWith("size", {0_B, size}, size);
            if (outcome.ok())
                m_works = size;
            else if (outcome.status == m_outcome.status && outcome.failedUse() == m_failed.use)
                m_smallest = stepFor("size", {0_B, size});
            else
                return;
        }
    }

    // Whether a program could keep its large allocation, and only split the call.
    bool smallerCallWorks()
    {
        const Bytes size = m_failed.range.size;
        const Bytes offset = roundUp(size - m_works, smallestChunk);
        const bool isAtStart = factsOf(m_failed.use).isRect || offset >= size;
        return tryWith("in parts", isAtStart ? Range{0_B, m_works} : Range{offset, size - offset},
                       size)
            .ok();
    }

    bool worksAtTheEnd()
    {
        const Bytes offset = roundDown(m_works - smallestChunk, smallestChunk);
        return tryWith("at the end", {offset, m_works - offset}, m_works).ok();
    }

    Lab *m_lab;
    MemoryKind m_kind;
    CallCase m_failed;
    Outcome m_outcome;
    Step m_smallest; // that fails
    Bytes m_works;   // the largest size below that which does not
    bool m_largerWorks = false;
};

} // namespace

void diagnoseUse(Lab &lab, MemoryKind kind, Use use, const std::vector<CallResult> &results)
{
    const CallResult *smallest = nullptr;
    for (const CallResult &result : results) {
        const Outcome &outcome = result.outcome;
        // Another call's failure has its own diagnosis, and a refusal of memory has `single`.
        const bool isOwn = outcome.failedUse() ? outcome.failedUse() == use
                                               : outcome.status == Status::Corrupted
                                                     || outcome.status == Status::Crashed;
        if (result.tried.use == use && isOwn
            && (!smallest || result.tried.regionSize < smallest->tried.regionSize))
            smallest = &result;
    }
    if (smallest)
        Diagnosis(lab, kind, *smallest, results).run();
}

} // namespace clmemlab
