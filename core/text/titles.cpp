// What each finding is, in one plain statement.

#include "text/calls.h"
#include "text/findings.h"
#include "text/outcomes.h"

namespace clmemlab {

namespace {

Outcome outcomeBehind(const Finding &finding)
{
    return finding.evidence ? finding.evidence->outcome : Outcome{};
}

// "Buffers", "SVM allocations"
Text allocationsText(const Finding &finding)
{
    return isSvm(finding.subject.kind.value_or(MemoryKind::Buffer)) ? Text::tr("SVM allocations")
                                                                    : Text::tr("Buffers");
}

Text codeText(const Outcome &outcome)
{
    return outcome.errorCode ? QString::number(*outcome.errorCode) : qText(outcome.errorName);
}

Text occasionText(const Trial &trial, const Finding &finding)
{
    const Attempt attempt = finding.evidence.value_or(Attempt{});
    if (attempt.step.name == steps::renew)
        return Text::tr(" when the context is replaced");
    if (attempt.step.size == 0_B)
        return {};
    return (heldChunks(trial, attempt) ? Text::tr(" with %1 held in all")
                                       : Text::tr(" with an allocation of %1"))
        .arg(roundOrExactText(attempt.step.size));
}

Text callTitle(const Finding &finding)
{
    const Text call = failedCallText(finding);
    const Outcome outcome = outcomeBehind(finding);
    if (finding.id == FindingId::Crash)
        return Text::tr("%1 crashes the process").arg(call);
    if (finding.id == FindingId::Hang)
        return Text::tr("%1 does not return").arg(call);
    if (finding.id == FindingId::FailingCall)
        return Text::tr("%1 fails with %2, on memory that kernels can use")
            .arg(call, errorText(outcome));
    if (outcome.reason == Reason::WrongAddress)
        return Text::tr("%1 returns another address than that of CL_MEM_USE_HOST_PTR").arg(call);
    if (outcome.reason == Reason::NotMoved)
        return Text::tr("%1 reports success without moving all of the data").arg(call);
    if (outcome.reason == Reason::BeyondRange)
        return Text::tr("%1 silently changes bytes outside its range").arg(call);
    return Text::tr("%1 silently gives wrong data").arg(call);
}

Text intermittentTitle(const Finding &finding)
{
    const Sample share = finding.measurement.value_or(Sample{});
    const Text size = sizeText(share.size.value_or(0_B));
    const Text what = finding.use ? Text::tr("%1 on %2").arg(failedCallText(finding), size)
                                  : Text::tr("Holding %1").arg(size);
    Text title = Text::tr("%1 is refused in %2 of equal tries, and works in the others");
    if (share.status == Status::Corrupted)
        title = Text::tr("%1 silently loses data in %2 of equal tries, and works in the others");
    else if (share.status == Status::Crashed)
        title = Text::tr("%1 crashes the process in %2 of equal tries, and works in the others");
    return title.arg(what, percentText(finding.value.value_or(0)));
}

Text leakTitle(const Finding &finding)
{
    if (finding.use)
        return Text::tr("Memory that %1 was used on is never freed").arg(failedCallText(finding));
    if (isSmallLeak(finding))
        return Text::tr("Each allocation leaves %1 of host memory behind after its release")
            .arg(exactSizeText(wholeBytes(finding.value.value_or(0))));
    if (finding.measurement.value_or(Sample{}).reason == Reason::UntilContext)
        return Text::tr("Released memory comes back only when its context is released");
    return Text::tr("Released memory does not come back");
}

Text corruptionTitle(const Trial &trial, const Finding &finding)
{
    const auto reason = outcomeBehind(finding).reason;
    if (reason == Reason::Overwritten)
        return Text::tr("Data that was written and checked is silently overwritten%1")
            .arg(occasionText(trial, finding));
    if (reason == Reason::NotCovered)
        return Text::tr("A kernel reports success without doing its work%1")
            .arg(occasionText(trial, finding));
    if (reason == Reason::WrongResult)
        return Text::tr("A kernel silently gives a wrong result%1")
            .arg(occasionText(trial, finding));
    return Text::tr("Data is silently corrupted at offset %1")
        .arg(QString::number(wholeBytes(finding.value.value_or(0)).count));
}

Text belowReportedTitle(const Trial &trial, const Finding &finding)
{
    const Bytes limit = wholeBytes(finding.value.value_or(0));
    if (limit == 0_B)
        return Text::tr("%1 fail at every size, though the driver offers them")
            .arg(allocationsText(finding));
    const Text title =
        finding.evidence && failedAfterCreate(*finding.evidence)
            ? Text::tr("%1 over %2 fail at first use (%3), though the driver reports %4")
            : Text::tr("%1 over %2 are refused (%3), though the driver reports %4");
    const bool readAlike = sizeText(limit) == sizeText(trial.device.maxAllocation);
    return title.arg(allocationsText(finding), roundOrExactText(limit),
                     codeText(outcomeBehind(finding)),
                     readAlike ? exactSizeText(trial.device.maxAllocation)
                               : sizeText(trial.device.maxAllocation));
}

Text lateFailureTitle(const Trial &trial, const Finding &finding)
{
    const Text code = codeText(outcomeBehind(finding));
    const Sample *limit = limitOf(trial, finding.subject);
    if (limit && limit->value && finding.value == *limit->value + 1)
        return Text::tr("One byte more than the limit is created, then fails at first use (%1)")
            .arg(code);
    return Text::tr("Memory past the limit is created, then fails at first use (%1)").arg(code);
}

} // namespace

Text findingTitle(const Trial &trial, const Finding &finding)
{
    const Bytes value = wholeBytes(finding.value.value_or(0));
    const Sample measurement = finding.measurement.value_or(Sample{});
    if (isBrokenCall(finding))
        return callTitle(finding);
    switch (finding.id) {
    case FindingId::AddressWrap:
        return Text::tr(
                   "Addresses wrap round every %1, so later data silently overwrites earlier data")
            .arg(roundOrExactText(value));
    case FindingId::Intermittent: return intermittentTitle(finding);
    case FindingId::Corruption: return corruptionTitle(trial, finding);
    case FindingId::Crash:
        return Text::tr("The driver crashes the process%1").arg(occasionText(trial, finding));
    case FindingId::Hang:
        return Text::tr("The driver stops answering%1").arg(occasionText(trial, finding));
    case FindingId::FailingCall:
        return Text::tr("A new context fails with %1 once the first is released")
            .arg(errorText(outcomeBehind(finding)));
    case FindingId::Leak: return leakTitle(finding);
    case FindingId::BadTimer:
        if (finding.value <= 0)
            return Text::tr("Profiling events end no later than they start");
        return Text::tr("Profiling events give %1 times the time that really passed")
            .arg(numberText(finding.value.value_or(0)));
    case FindingId::BelowReported: return belowReportedTitle(trial, finding);
    case FindingId::AboveReported:
        return Text::tr("One allocation of %1 works, though the driver reports %2")
            .arg(sizeText(value), sizeText(trial.device.maxAllocation));
    case FindingId::LateFailure: return lateFailureTitle(trial, finding);
    case FindingId::AboveGlobal:
        return Text::tr("%1 can be held on a device of %2, so some of it is elsewhere")
            .arg(sizeText(value), sizeText(trial.device.globalSize));
    case FindingId::CountLimit:
        return Text::tr("At most %1 allocations can exist at once, however small they are")
            .arg(QString::number(value.count));
    case FindingId::Spill:
        return Text::tr(
                   "With %1 held, some of it reads %2 times slower; with %3, all of it is fast")
            .arg(sizeText(value), numberText(measurement.value.value_or(0)),
                 sizeText({measurement.at.value_or(0)}));
    case FindingId::CopiedHostPtr:
        if (!finding.value)
            return Text::tr("CL_MEM_USE_HOST_PTR makes a copy, however the pointer is aligned");
        return Text::tr("CL_MEM_USE_HOST_PTR makes a copy unless the pointer is aligned to %1")
            .arg(sizeText(value));
    case FindingId::SlowUnaligned:
        return Text::tr("%1 is %2 times slower unless the host pointer is aligned to %3")
            .arg(failedCallText(finding), numberText(measurement.value.value_or(0)),
                 sizeText(value));
    }
    return {};
}

} // namespace clmemlab
