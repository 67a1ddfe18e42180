#include "analysis/calls.h"

namespace clmemlab {

std::vector<Sample> testsOf(const Trial &trial, Use use, std::optional<MemoryKind> kind)
{
    std::vector<Sample> tests;
    std::ranges::copy_if(trial.samples, std::back_inserter(tests), [&](const Sample &sample) {
        return sample.subject.kind == kind && sample.unit == Unit::Bytes
               && sample.metric == nameOf(use);
    });
    return tests;
}

const Sample *diagnosisOf(const Trial &trial, Use use, std::optional<MemoryKind> kind,
                          Status status)
{
    const Sample *smallest = nullptr;
    for (const Sample &sample : trial.samples)
        if (sample.subject.kind == kind && sample.status == status
            && sample.metric == catalogue::Calls::failsFrom.name && sample.series == nameOf(use)
            && (!smallest || sample.value < smallest->value))
            smallest = &sample;
    return smallest;
}

bool useWorks(const Trial &trial, Use use, MemoryKind kind)
{
    return !failureOf(trial, use, kind)
           && std::ranges::count(testsOf(trial, use, kind), Status::Ok, &Sample::status) > 0;
}

std::vector<HostSide> sidesThatWork(const Trial &trial, Use use, MemoryKind kind, Bytes size)
{
    const std::vector<Sample> tests = testsOf(trial, use, kind);
    std::vector<HostSide> sides;
    for (const HostSide side : allOf<HostSide>()) {
        const auto failed = [&](const Sample &test) {
            return test.series == nameOf(side) && isFailure(test.status);
        };
        const auto passed = [&](const Sample &test) {
            return test.series == nameOf(side) && test.value >= size.real();
        };
        if (std::ranges::none_of(tests, failed) && std::ranges::any_of(tests, passed))
            sides.push_back(side);
    }
    return sides;
}

} // namespace clmemlab
