#include "text/findings.h"

#include "text/calls.h"
#include "text/outcomes.h"

namespace clmemlab {
namespace {

Text freeMemoryText(const Attempt &attempt)
{
    if (attempt.hostFree == 0_B)
        return {};
    if (attempt.deviceFree)
        return Text::tr(" (%1 free on the device, %2 on the host)")
            .arg(sizeText(*attempt.deviceFree), sizeText(attempt.hostFree));
    return Text::tr(" (%1 free on the host)").arg(sizeText(attempt.hostFree));
}

Text measurementText(FindingId id, const Sample &sample)
{
    if (id == FindingId::BadTimer)
        return Text::tr("the ratio was from %1 to %2 in five tries")
            .arg(numberText(sample.low.value_or(0)), numberText(sample.high.value_or(0)));
    if (id == FindingId::Intermittent)
        return Text::tr("%1 of %2 equal tries failed")
            .arg(QString::number(
                     qRound(sample.value.value_or(0) * static_cast<double>(sample.at.value_or(0)))),
                 QString::number(sample.at.value_or(0)));
    if (id == FindingId::SlowUnaligned)
        return Text::tr("%1 times slower for %2, by the quickest of several tries")
            .arg(numberText(sample.value.value_or(0)), sizeText(sample.size.value_or(0_B)));
    if (id == FindingId::CountLimit)
        return Text::tr("chunks of %1 ended at the same count")
            .arg(sizeText(sample.size.value_or(0_B)));
    if (id == FindingId::Leak && sample.series == catalogue::Single::inLimit)
        return Text::
            tr("%1 was allocated and released %2 times and then refused, twice from a fresh start")
                .arg(sizeText(sample.size.value_or(0_B)), QString::number(sample.at.value_or(0)));
    if (id == FindingId::Leak && sample.size == smallestChunk)
        return Text::tr("the process grew by %1 over %2 allocations of %3")
            .arg(sizeText(wholeBytes(sample.value.value_or(0))),
                 QString::number(sample.at.value_or(0)), sizeText(smallestChunk));
    if (id == FindingId::Leak && sample.series == catalogue::Single::inShared)
        return Text::tr("each of %1 allocations of %2 stayed as shared memory (Shmem), outside the "
                        "process's resident size")
            .arg(QString::number(sample.at.value_or(0)), sizeText(sample.size.value_or(0_B)));
    if (id == FindingId::Leak)
        return Text::tr("each of %1 allocations of %2 stayed in use after its release")
            .arg(QString::number(sample.at.value_or(0)), sizeText(sample.size.value_or(0_B)));
    if (id == FindingId::Spill)
        return Text::tr("%1 times slower from %2; fast again with less held, and slow again with "
                        "more, twice over")
            .arg(numberText(sample.value.value_or(0)), sizeText(sample.size.value_or(0_B)));
    if (id != FindingId::CopiedHostPtr)
        return {};
    return Text::tr("aligned to %1, the host and a kernel did not see each other's writes")
        .arg(sizeText({sample.at.value_or(0)}));
}

// For wrong data, a crash or a hang in the memory itself.
Text sizeAdvice(const Trial &trial, const Finding &finding)
{
    if (finding.evidence && finding.evidence->step.name == steps::renew)
        return Text::tr("Keep one context for as long as the process lives.");
    const Sample *limit = limitBelow(trial, finding);
    if (!limit)
        return Text::tr(
            "No useful size is known to be safe, so use another kind of memory or another driver.");
    const Text size = exactSizeText(wholeBytes(limit->value.value_or(0)));
    const Sample *total = findSample(trial, catalogue::Chunked::verified, finding.subject.kind);
    if (!isOf(*limit, catalogue::Single::verified))
        return Text::tr("Keep all allocations together within %1.").arg(size);
    if (!total || total->status != limit->status || total->value <= 0)
        return Text::tr("Keep each allocation within %1.").arg(size);
    const Text totalSize = exactSizeText(wholeBytes(total->value.value_or(0)));
    return total->value <= limit->value
               ? Text::tr("Keep all allocations together within %1.").arg(totalSize)
               : Text::tr("Keep each allocation within %1, and all together within %2.")
                     .arg(size, totalSize);
}

// Another fault may come before the addresses wrap.
Text wrapAdvice(const Trial &trial, const Finding &finding)
{
    const Sample *limit = limitBelow(trial, finding);
    const double period = finding.value.value_or(0);
    const double safe = limit ? std::min(period, limit->value.value_or(0)) : period;
    return Text::tr("Keep each allocation within %1.").arg(exactSizeText(wholeBytes(safe)));
}

} // namespace

Text evidenceText(const Finding &finding)
{
    Texts parts;
    if (finding.value > 0
        && (finding.id == FindingId::AboveReported || finding.id == FindingId::AboveGlobal
            || finding.id == FindingId::BelowReported))
        parts << Text::tr("all %1 B written and checked")
                     .arg(QString::number(wholeBytes(finding.value.value_or(0)).count));
    if (finding.measurement)
        parts << measurementText(finding.id, *finding.measurement);
    if (finding.evidence && isFailure(finding.evidence->outcome.status))
        parts << attemptText(*finding.evidence) + freeMemoryText(*finding.evidence);
    if (finding.evidence && finding.evidence->poisoned)
        parts << Text::tr("the context was unusable afterwards");
    parts.removeAll(Text());
    return subjectText(finding.subject) + ": " + parts.join("; ");
}

QString severityName(FindingId id)
{
    return isFault(id) ? "fault" : "note";
}

Text findingSentence(const Trial &trial, const Finding &finding)
{
    return (findingTitle(trial, finding) + ". " + findingCondition(trial, finding)).trimmed();
}

Text findingCondition(const Trial &trial, const Finding &finding)
{
    return isBrokenCall(finding) ? callConditionText(trial, finding) : Text();
}

Text findingAdvice(const Trial &trial, const Finding &finding)
{
    const Text size = exactSizeText(wholeBytes(finding.value.value_or(0)));
    if (finding.use && isFault(finding.id))
        return callAdvice(trial, finding);
    switch (finding.id) {
    case FindingId::AddressWrap: return wrapAdvice(trial, finding);
    case FindingId::Intermittent:
        return Text::tr("No size is safe, so check each allocation's data before you rely on it, "
                        "or use another driver.");
    case FindingId::Leak:
        if (finding.measurement.value_or(Sample{}).reason == Reason::UntilContext)
            return Text::tr("Reuse allocations, or release the context to get the memory back.");
        return Text::tr("Reuse allocations instead of releasing them.");
    case FindingId::Corruption:
    case FindingId::Crash:
    case FindingId::FailingCall:
    case FindingId::Hang: return sizeAdvice(trial, finding);
    case FindingId::BelowReported:
        return limitBelow(trial, finding)
                   ? Text::tr("Split your data into pieces of at most %1.").arg(size)
                   : Text::tr("Use another kind of memory.");
    case FindingId::CountLimit: return Text::tr("Put many small arrays into one allocation.");
    case FindingId::SlowUnaligned:
        return Text::tr("Align the host pointer to %1, as aligned_alloc can.")
            .arg(sizeText(wholeBytes(finding.value.value_or(0))));
    case FindingId::AboveReported:
        return Text::tr("Nothing guarantees this, so check the first use as well as the creation, "
                        "and fall back to chunks.");
    case FindingId::BadTimer:
        return Text::tr("Time kernels by the wall clock, as clmemlab's rates are.");
    case FindingId::Spill:
        return Text::tr("Keep your working set within the total that was fast, and stream the rest "
                        "through it.");
    case FindingId::CopiedHostPtr:
        return Text::tr("A copy takes the memory twice, so align the pointer where that helps, or "
                        "else use a plain buffer and pinned transfers.");
    case FindingId::LateFailure:
        return Text::tr("Write to each new allocation, and check "
                        "that call and clFinish, before you count on it.");
    case FindingId::AboveGlobal:
        return Text::tr("Keep your working set within the device's memory, because the rest is "
                        "much slower to reach.");
    }
    return {};
}

} // namespace clmemlab
