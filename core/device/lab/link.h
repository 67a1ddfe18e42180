#pragma once

#include "lab/clock.h"
#include "model/noncopyable.h"
#include "model/run.h"

#include <functional>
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

    // Where a region is mapped; empty once it no longer is. Region 0 is ordinary memory.
    void setMapping(std::uint32_t region, std::span<const std::uint8_t> bytes);
    // The operation, with the host memory at this address as its other side.
    [[nodiscard]] Operation withHost(Operation operation, const std::uint8_t *address) const;

    // Runs `check`, and blames wrong data on the last call that moved any.
    void blamingLastMove(const std::function<void()> &check) const;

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

    // Notes one operation, or none, in place of all those that are done while this lives.
    class Compound : NonCopyable
    {
    public:
        explicit Compound(Link &link);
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
    std::map<std::uint32_t, std::span<const std::uint8_t>> m_mappings;
    std::optional<Call> m_lastMove;
};

} // namespace clmemlab
