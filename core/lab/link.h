#pragma once

#include "lab/region.h"
#include "lab/stopwatch.h"
#include "model/run.h"

#include <utility>

namespace clmemlab {

// The way back to the program, for the request that is being served.
class Link : Pinned
{
public:
    virtual ~Link() = default;

    virtual void send(const Event &event) = 0;
    // Called between slices of work. Throws Cancelled when the program has asked for that.
    virtual void checkpoint() = 0;
    virtual void progress(double share) = 0;

    // Tells the program of a call before it is made, so that a crash or a hang can be blamed on it.
    void announce(const Call &call)
    {
        constexpr double longestQuiet = 0.05;
        if (m_quiet && m_sinceCall.seconds() < longestQuiet)
            return;
        m_sinceCall = {};
        send(CallStarted{call});
    }

    // While this lives, calls are announced only now and then, as a sign of life. Each
    // announcement wakes the program, which would disturb what is being timed.
    class Quiet : Pinned
    {
    public:
        explicit Quiet(Link &link) : m_link(&link), m_before(std::exchange(link.m_quiet, true)) {}
        ~Quiet() { m_link->m_quiet = m_before; }

    private:
        Link *m_link;
        bool m_before;
    };

private:
    bool m_quiet = false;
    Stopwatch m_sinceCall;
};

} // namespace clmemlab
