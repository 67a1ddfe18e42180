#pragma once

#include "lab/clock.h"
#include "model/noncopyable.h"
#include "model/run.h"

#include <map>
#include <set>

namespace clmemlab {

// The way back to the program, for the request that is being served.
class Link : NonCopyable
{
public:
    explicit Link(const Clock &clock) : m_clock(&clock), m_sinceCall(clock) {}
    virtual ~Link() = default;

    // Called between slices of work. Throws Cancelled when the program has asked for that.
    virtual void checkpoint() = 0;
    virtual void progress(double share) = 0;
    [[nodiscard]] const Clock &clock() const { return *m_clock; }

    void report(const Event &event);
    // Tells the program of a call before it is made, so that a crash or a hang can be blamed on it.
    void announce(const Call &call);
    // The same for an operation, so that a reproducer can do it again.
    void note(const Operation &operation);

    // Where a region is mapped, or null once it no longer is.
    void setMapping(std::uint32_t region, const void *start);
    // The region whose mapping begins there, or 0 for ordinary memory.
    [[nodiscard]] std::uint32_t regionMappedAt(const void *start) const;

    // While this lives, calls and repeated operations are sent only now and then, as a sign of
    // life. Each message wakes the program, which would disturb what is being timed.
    class Quiet : NonCopyable
    {
    public:
        explicit Quiet(Link &link);
        ~Quiet();

    private:
        Link *m_link;
        bool m_before;
    };

    // Notes one operation in place of all those that are done while this lives.
    class Compound : NonCopyable
    {
    public:
        Compound(Link &link, const Operation &operation);
        ~Compound();

    private:
        Link *m_link;
        bool m_before;
    };

protected:
    virtual void send(const Event &event) = 0;
    virtual void send(const std::vector<Operation> &operations) = 0;

private:
    using Likeness = std::tuple<Action, std::uint32_t, Bytes, Bytes, std::string>;

    void sendOperations();

    const Clock *m_clock;
    Stopwatch m_sinceCall;
    bool m_quiet = false;
    bool m_inStep = false;
    bool m_inCompound = false;
    std::vector<Operation> m_unsent;
    std::set<Likeness> m_sentInStep;
    std::map<std::uint32_t, const void *> m_mappings;
};

} // namespace clmemlab
