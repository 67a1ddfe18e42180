#include "text/findings.h"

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
    if (id == FindingId::Leak)
        return Text::tr("each of %1 allocations of %2 stayed in use after its release")
            .arg(QString::number(sample.at.value_or(0)), sizeText(sample.size.value_or(0_B)));
    if (id == FindingId::Spill)
        return Text::tr("%1 times slower from %2; fast again with less held, and slow again with "
                        "more, twice over")
            .arg(numberText(sample.value.value_or(0)), sizeText(sample.size.value_or(0_B)));
    return Text::tr("aligned to %1, the host and a kernel did not see each other's writes")
        .arg(sizeText({sample.at.value_or(0)}));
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
    switch (finding.id) {
    case FindingId::AddressWrap:
        return Text::tr("Addresses wrap round every %1: later data overwrites earlier data, and no "
                        "call reports an error.")
            .arg(size);
    case FindingId::Leak:
        return Text::tr("Memory does not come back after release: %1 were still in use.")
            .arg(sizeText(value));
    case FindingId::Corruption:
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

Text findingAdvice(FindingId id)
{
    switch (id) {
    case FindingId::AddressWrap:
        return Text::tr("Keep each allocation within the period, try the driver's switch for large "
                        "buffers, and send this run to the driver's vendor.");
    case FindingId::Leak:
        return Text::tr("Reuse allocations instead of releasing them, and send this run to the "
                        "driver's vendor. The limits in this run may be too low.");
    case FindingId::Corruption:
        return Text::tr("Stay within the verified size, do not trust results from larger "
                        "allocations, and send this run to the driver's vendor.");
    case FindingId::Crash:
        return Text::tr("A program cannot recover from this. Stay below that size, and send this "
                        "run to the driver's vendor.");
    case FindingId::Hang:
        return Text::tr("Stay below that size. If the machine was only slow, run again with a "
                        "longer timeout; otherwise send this run to the driver's vendor.");
    case FindingId::BelowReported:
        return Text::tr(
            "Use another kind of memory or pieces no larger than the verified size, and send "
            "this run to the driver's vendor.");
    case FindingId::AboveReported:
        return Text::tr("This works here but is not guaranteed. If you rely on it, check the first "
                        "use as well as the creation, and fall back to chunks.");
    case FindingId::BadTimer:
        return Text::tr("Time kernels by the wall clock, as clmemlab's rates are, and send this "
                        "run to the driver's vendor.");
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
