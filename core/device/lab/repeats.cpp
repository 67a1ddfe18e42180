#include "lab/repeats.h"

namespace clmemlab {

bool failsOnlyAtTimes(Lab &lab, const Step &failed, int tries, const std::function<void()> &body)
{
    constexpr int triesForAShare = 10;
    const auto cause = lab.attemptAt(failed);
    if (!cause)
        return false;
    const Outcome first = lab.trial().attempts.at(*cause).outcome;
    int failures = 1;
    int passes = 0;
    for (int count = 1; count < (passes > 0 ? triesForAShare : tries + 1); ++count) {
        const Outcome outcome = lab.step(
            {failed.name + ", try " + std::to_string(count + 1), failed.size, failed.at}, body);
        if (outcome.ok())
            ++passes;
        else if (isFailure(outcome.status) && outcome.status != Status::Hung)
            ++failures;
        else
            break;
    }
    if (passes == 0)
        return false;
    const auto use = first.failedUse();
    lab.record(catalogue::failingShare(lab.subject().experiment),
               {.series = std::string(use ? nameOf(*use) : ""),
                .size = failed.size,
                .at = failures + passes,
                .value = static_cast<double>(failures) / (failures + passes),
                .status = first.status,
                .reason = Reason::Intermittent,
                .cause = cause});
    return true;
}

} // namespace clmemlab
