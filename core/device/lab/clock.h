#pragma once

#include <chrono>

namespace clmemlab {

// The wall clock. Tests have another.
class Clock
{
public:
    virtual ~Clock() = default;

    [[nodiscard]] virtual std::chrono::nanoseconds now() const
    {
        return std::chrono::steady_clock::now().time_since_epoch();
    }
};

class Stopwatch
{
public:
    explicit Stopwatch(const Clock &clock) : m_clock(&clock), m_start(clock.now()) {}

    [[nodiscard]] double seconds() const
    {
        return std::chrono::duration<double>(m_clock->now() - m_start).count();
    }
    void restart() { m_start = m_clock->now(); }

private:
    const Clock *m_clock;
    std::chrono::nanoseconds m_start;
};

double secondsOf(const Clock &clock, const auto &work)
{
    const Stopwatch watch(clock);
    work();
    return watch.seconds();
}

} // namespace clmemlab
