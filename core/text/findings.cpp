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

Text occasionText(const Trial &trial, const Finding &finding)
{
    if (finding.evidence && finding.evidence->step.name == steps::renew)
        return Text::tr(" when the context was replaced");
    if (!finding.evidence || finding.evidence->step.size == 0_B)
        return {};
    const Attempt &attempt = *finding.evidence;
    return (heldChunks(trial, attempt) ? Text::tr(" when the chunks held came to %1")
                                       : Text::tr(" on one piece of %1"))
        .arg(exactSizeText(attempt.step.size));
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

Text callSentence(const Trial &trial, const Finding &finding)
{
    const Text call = failedCallText(finding);
    const Outcome outcome = finding.evidence.value_or(Attempt{}).outcome;
    Text what;
    if (finding.id == FindingId::Crash)
        what = Text::tr("%1 crashes the process.").arg(call);
    else if (finding.id == FindingId::Hang)
        what = Text::tr("%1 does not return.").arg(call);
    else if (finding.id == FindingId::FailingCall)
        what = Text::tr("%1 fails with %2, on memory that kernels can use.")
                   .arg(call, errorText(outcome));
    else if (outcome.reason == Reason::WrongAddress)
        what = Text::tr("%1 returns another address than that of CL_MEM_USE_HOST_PTR.").arg(call);
    else if (outcome.reason == Reason::NotMoved)
        what = Text::tr("%1 reports success without moving all of the data.").arg(call);
    else if (outcome.reason == Reason::BeyondRange)
        what = Text::tr("%1 changes bytes outside its range, and reports no error.").arg(call);
    else
        what = Text::tr("%1 gives wrong data, and reports no error.").arg(call);
    return what + ' ' + callConditionText(trial, finding);
}

Text intermittentSentence(const Finding &finding)
{
    const Sample share = finding.measurement.value_or(Sample{});
    const Text size = sizeText(share.size.value_or(0_B));
    const Text what = finding.use ? Text::tr("%1 on %2").arg(failedCallText(finding), size)
                                  : Text::tr("Holding %1").arg(size);
    const Text sentence =
        share.status == Status::Corrupted
            ? Text::tr("%1 silently loses data in %2 of equal tries, and works in the others.")
        : share.status == Status::Crashed
            ? Text::tr("%1 crashes the process in %2 of equal tries, and works in the others.")
            : Text::tr("%1 is refused in %2 of equal tries, and works in the others.");
    return sentence.arg(what, percentText(finding.value.value_or(0)));
}

Text leakSentence(const Finding &finding)
{
    const Text size = sizeText(wholeBytes(finding.value.value_or(0)));
    if (finding.use)
        return Text::tr(
                   "An allocation that %1 has been used on is never freed: %2 were still in use.")
            .arg(failedCallText(finding), size);
    if (isSmallLeak(finding))
        return Text::tr("Each allocation leaves %1 of host memory behind after its release.")
            .arg(exactSizeText(wholeBytes(finding.value.value_or(0))));
    if (finding.measurement.value_or(Sample{}).reason == Reason::UntilContext)
        return Text::tr("Released memory comes back only with its context: %1 were still in use.")
            .arg(size);
    return Text::tr("Memory does not come back after release: %1 were still in use.").arg(size);
}

// For wrong data, a crash or a hang in the memory itself.
Text sizeAdvice(const Trial &trial, const Finding &finding)
{
    if (finding.evidence && finding.evidence->step.name == steps::renew)
        return Text::tr("Keep one context for as long as the process lives.");
    const Sample *limit = limitBelow(trial, finding);
    if (!limit)
        return Text::tr(
            "No size is known to be safe, so use another kind of memory or another driver.");
    const Text size = exactSizeText(wholeBytes(limit->value.value_or(0)));
    return isOf(*limit, catalogue::Single::verified)
               ? Text::tr("Keep each allocation within %1.").arg(size)
               : Text::tr("Keep all allocations together within %1.").arg(size);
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
    const Bytes value = wholeBytes(finding.value.value_or(0));
    const Text size = exactSizeText(value);
    const Text reported = exactSizeText(trial.device.maxAllocation);
    const Sample measurement = finding.measurement.value_or(Sample{});
    if (finding.use && finding.id != FindingId::Intermittent && finding.id != FindingId::Leak
        && isFault(finding.id))
        return callSentence(trial, finding);
    switch (finding.id) {
    case FindingId::Intermittent: return intermittentSentence(finding);
    case FindingId::FailingCall:
        return Text::tr("A second context cannot be had after the first is released: %1.")
            .arg(outcomeText(finding.evidence.value_or(Attempt{}).outcome));
    case FindingId::CountLimit:
        return Text::tr("At most %1 allocations can exist at once, however small they are.")
            .arg(QString::number(value.count));
    case FindingId::SlowUnaligned:
        return Text::tr("%1 is %2 times slower unless the host pointer is aligned to %3.")
            .arg(failedCallText(finding), numberText(measurement.value.value_or(0)),
                 sizeText(value));
    case FindingId::AddressWrap:
        return Text::tr("Addresses wrap round every %1: later data overwrites earlier data, and no "
                        "call reports an error.")
            .arg(size);
    case FindingId::Leak: return leakSentence(finding);
    case FindingId::Corruption:
        if (finding.evidence && finding.evidence->outcome.reason == Reason::Overwritten)
            return Text::tr("Data that had been written and checked was overwritten later%1, and "
                            "no call reported an error.")
                .arg(occasionText(trial, finding));
        if (finding.evidence && finding.evidence->outcome.reason == Reason::NotCovered)
            return Text::tr("A kernel reported success without doing its work%1.")
                .arg(occasionText(trial, finding));
        if (finding.evidence && finding.evidence->outcome.reason == Reason::WrongResult)
            return Text::tr("A kernel gave a wrong result%1, and no call reported an error.")
                .arg(occasionText(trial, finding));
        return Text::tr("Memory did not hold what was written to it, from offset %1, and no call "
                        "reported an error.")
            .arg(size);
    case FindingId::Crash:
        return Text::tr("The driver crashed the process%1.").arg(occasionText(trial, finding));
    case FindingId::Hang:
        return Text::tr("The driver stopped answering%1.").arg(occasionText(trial, finding));
    case FindingId::BelowReported:
        if (value == 0_B)
            return Text::tr("The driver offers this kind of memory, but gave none at any size.");
        return Text::
            tr("One allocation holds only %1, although the driver reports %2 and memory was free.")
                .arg(size, reported);
    case FindingId::BadTimer:
        if (finding.value <= 0)
            return Text::tr("The driver's profiling events end no later than they start.");
        return Text::tr("The driver's profiling events give %1 times the time that really passed.")
            .arg(numberText(finding.value.value_or(0)));
    case FindingId::Spill:
        return Text::tr("With %1 held, some of it reads %2 times slower: it is no longer resident. "
                        "With %3 held, all of it was fast.")
            .arg(size, numberText(measurement.value.value_or(0)),
                 sizeText({measurement.at.value_or(0)}));
    case FindingId::CopiedHostPtr:
        return finding.value
                   ? Text::tr(
                         "CL_MEM_USE_HOST_PTR makes a copy unless the pointer is aligned to %1.")
                         .arg(sizeText(value))
                   : Text::tr("CL_MEM_USE_HOST_PTR makes a copy, however the pointer is aligned.");
    case FindingId::AboveReported:
        return Text::tr("One allocation of %1 works, although the driver reports a maximum of %2.")
            .arg(size, reported);
    case FindingId::LateFailure:
        return Text::tr(
                   "Creating memory succeeded at %1, and the failure came only when it was used.")
            .arg(size);
    case FindingId::AboveGlobal:
        return Text::tr("%1 were held at once, more than the device's %2, so it cannot all be on "
                        "the device.")
            .arg(size, sizeText(trial.device.globalSize));
    }
    return {};
}

Text findingAdvice(const Trial &trial, const Finding &finding)
{
    const Text size = exactSizeText(wholeBytes(finding.value.value_or(0)));
    if (finding.use && isFault(finding.id))
        return callAdvice(trial, finding);
    switch (finding.id) {
    case FindingId::AddressWrap: return Text::tr("Keep each allocation within %1.").arg(size);
    case FindingId::Intermittent:
        return Text::tr("No size is safe, so check each allocation's data before you rely on it, "
                        "or use another driver.");
    case FindingId::Leak:
        if (finding.measurement.value_or(Sample{}).reason == Reason::UntilContext)
            return Text::tr("Reuse allocations, or release the context to get the memory back.");
        return Text::tr("Reuse allocations instead of releasing them.");
    case FindingId::Corruption:
    case FindingId::Crash:
    case FindingId::FailingCall: return sizeAdvice(trial, finding);
    case FindingId::Hang:
        return sizeAdvice(trial, finding) + ' '
               + Text::tr("If the machine was only slow, run again with a longer timeout.");
    case FindingId::BelowReported:
        return limitBelow(trial, finding)
                   ? Text::tr("Split your data into pieces of at most %1.").arg(size)
                   : Text::tr("Use another kind of memory.");
    case FindingId::CountLimit: return Text::tr("Put many small arrays into one allocation.");
    case FindingId::SlowUnaligned:
        return Text::tr("Align the host pointer to %1, as aligned_alloc can.")
            .arg(sizeText(wholeBytes(finding.value.value_or(0))));
    case FindingId::AboveReported:
        return Text::tr("This works here but is not guaranteed. If you rely on it, check the first "
                        "use as well as the creation, and fall back to chunks.");
    case FindingId::BadTimer:
        return Text::tr("Time kernels by the wall clock, as clmemlab's rates are.");
    case FindingId::Spill:
        return Text::tr("Keep your working set within the total that was fast, and stream the rest "
                        "through it.");
    case FindingId::CopiedHostPtr:
        return Text::tr(
            "A copy takes memory twice, and moves at each map and unmap. Align the pointer where "
            "that helps; otherwise use a plain buffer and pinned transfers.");
    case FindingId::LateFailure:
        return Text::tr("Write to each new allocation, and check "
                        "that call and clFinish, before you count on it.");
    case FindingId::AboveGlobal:
        return Text::tr("The rest is in host memory and is much slower to reach. Keep your working "
                        "set within the device's memory.");
    }
    return {};
}

} // namespace clmemlab
