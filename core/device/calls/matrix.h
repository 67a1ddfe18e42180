#pragma once

#include "calls/tester.h"

namespace clmemlab {

// One use of a range, in a region of some size.
struct CallCase
{
    Use use = Use::Create;
    HostSide side = HostSide::Pageable;
    Range range{};
    Bytes regionSize{};
};

struct CallResult
{
    CallCase tried{};
    Step step{};
    Outcome outcome{};
};

// Tests cases for the lab's subject, each as a step with a sample of its own.
class CallMatrix
{
public:
    CallMatrix(Lab &lab, MemoryKind kind) : m_lab(&lab), m_kind(kind), m_host(lab) {}

    // `cell` has the sample's coordinates. Cases in a row with one region size share the region.
    bool test(const CallCase &one, Sample cell);
    // Lets go of the region, and of the host's memory too if the budget is used up.
    void makeRoom();
    // Lets go of what it holds, and looks for the cause of each use that failed.
    void diagnose();

private:
    void release();
    [[nodiscard]] std::optional<Reason> reasonToSkip(const CallCase &one) const;

    Lab *m_lab;
    MemoryKind m_kind;
    HostBlocks m_host;
    std::optional<CallTester> m_tester;
    std::vector<CallResult> m_results;
};

} // namespace clmemlab
