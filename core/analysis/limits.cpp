#include "analysis/ranking.h"
#include "analysis/rules.h"

#include "analysis/calls.h"
#include "model/budget.h"

#include <bit>

namespace clmemlab {
namespace {

using catalogue::Chunked;
using catalogue::Single;

// Where no counter says what was free, other programs are ruled out by more having been held in
// pieces, or by a wall at a power of two, where free memory does not stop by chance.
bool hadAmpleMemory(const Trial &trial, const Attempt &attempt)
{
    const Bytes size = attempt.step.size;
    if (const auto room = roomAt(trial.device, attempt))
        return isAmple(*room, size);
    const Sample *total = findSample(trial, Chunked::verified, attempt.subject.kind);
    return (total && isAmple(wholeBytes(total->value.value_or(0)), size))
           || std::has_single_bit(size.count) || std::has_single_bit(size.count - 1);
}

bool isDriversWall(const Trial &trial, const Sample &limit, const Attempt &cause)
{
    if (limit.status != Status::Refused || limit.reason == Reason::Moving
        || limit.reason == Reason::Intermittent)
        return false;
    return std::ranges::count_if(attemptsOf(trial, limit.subject),
                                 [&](const Attempt &attempt) {
                                     return attempt.step.size == cause.step.size
                                            && attempt.outcome.status == Status::Refused
                                            && hadAmpleMemory(trial, attempt);
                                 })
           >= 2;
}

} // namespace

bool failedAfterCreate(const Attempt &attempt)
{
    const auto &call = attempt.outcome.call;
    return attempt.outcome.status == Status::Refused && call
           && call->function != factsOf(attempt.subject.kind.value_or(MemoryKind::Buffer)).call;
}

std::vector<Attempt> refusalsOutsideSearches(const Trial &trial)
{
    std::vector<Attempt> refusals;
    for (const Attempt &attempt : trial.attempts) {
        const Subject &subject = attempt.subject;
        const auto use = attempt.outcome.failedUse();
        if (attempt.outcome.status != Status::Refused || !subject.kind
            || (use && diagnosisOf(trial, *use, subject.kind, Status::Refused))
            || attempt.step.size > trial.device.maxAllocation
            || std::ranges::count(refusals, subject, &Attempt::subject) > 0)
            continue;
        const bool endedSearch = attempt.step.name != steps::size && limitOf(trial, subject);
        const Sample *single = findSample(trial, Single::verified, subject.kind);
        if (!endedSearch
            && !(single && isFailure(single->status) && single->value < attempt.step.size.real()))
            refusals.push_back(attempt);
    }
    return refusals;
}

bool isDriversLimit(const Trial &trial, const Sample &limit)
{
    if (!isFailure(limit.status) || isSetByOthers(limit))
        return false;
    const Attempt *cause = causeOf(trial, limit);
    return !cause || limit.status != Status::Refused || hadAmpleMemory(trial, *cause)
           || (isOf(limit, Single::verified) && limit.value == trial.device.maxAllocation.real());
}

// Where what was verified disagrees with what was reported.
void findLimitSurprises(const Trial &trial, std::vector<Finding> &findings)
{
    for (const Sample &limit : trial.samples) {
        if (limit.metric == Chunked::count.name)
            findings.push_back({FindingId::CountLimit, limit.subject, limit.value, Unit::Count,
                                evidenceFor(trial, limit), limit});
        if (!isSearchResult(limit) || !limit.value || !limit.subject.kind)
            continue;
        const Bytes verified = wholeBytes(*limit.value);
        const auto reported = reportedMaximum(trial.device, *limit.subject.kind);
        const Attempt *cause = causeOf(trial, limit);
        const auto add = [&](FindingId id, Bytes value) {
            findings.push_back(
                {id, limit.subject, value.real(), Unit::Bytes, evidenceFor(trial, limit)});
        };

        if (isOf(limit, Single::verified) && reported) {
            if (verified > *reported)
                add(FindingId::AboveReported, verified);
            if (verified < *reported && cause && isDriversWall(trial, limit, *cause))
                add(FindingId::BelowReported, verified);
        }
        if (cause && failedAfterCreate(*cause) && limit.reason != Reason::Intermittent)
            add(FindingId::LateFailure, cause->step.size);
        if (reported && verified > trial.device.globalSize)
            add(FindingId::AboveGlobal, verified);
    }
}

} // namespace clmemlab
