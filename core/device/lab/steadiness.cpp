#include "lab/steadiness.h"

#include "lab/timing.h"

namespace clmemlab {

std::optional<bool> DisturbanceWatch::wasCrowded() const
{
    const bool crowded = clmemlab::wasCrowded(m_start, cpuTimes(), m_time.seconds());
    static const bool seesAll = !isVirtualMachine();
    return crowded || (m_start.cores > 0 && seesAll) ? std::optional(crowded) : std::nullopt;
}

Sample withAnotherTurn(Sample figure, const Sample &turn, bool watched)
{
    // Half of a comparison's usual tolerance, because there are two runs in one.
    constexpr double agreement = 1.05;
    constexpr double disagreement = 1.1;
    if (figure.turns.empty())
        figure.turns.push_back(figure.value.value_or(0));
    figure.turns.push_back(turn.value.value_or(0));
    figure.value = spreadOf(figure.turns).median;
    figure.low = std::min(figure.low, turn.low);
    figure.high = std::max(figure.high, turn.high);

    const auto [least, most] = std::ranges::minmax(figure.turns);
    if (figure.steadiness == Steadiness::Disturbed || turn.steadiness == Steadiness::Disturbed
        || most > least * disagreement)
        figure.steadiness = Steadiness::Disturbed;
    else if (watched && most <= least * agreement)
        figure.steadiness = Steadiness::Steady;
    else
        figure.steadiness.reset();
    return figure;
}

} // namespace clmemlab
