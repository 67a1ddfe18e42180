#include "report/verdicts.h"

#include "report/outcomes.h"

namespace clmemlab {
namespace {

QString freeMemoryText(const Attempt &attempt)
{
    if (attempt.hostFree == 0_B)
        return {};
    if (attempt.deviceFree)
        return Text::tr(" (%1 free on the device, %2 on the host)")
            .arg(sizeText(*attempt.deviceFree), sizeText(attempt.hostFree));
    return Text::tr(" (%1 free on the host)").arg(sizeText(attempt.hostFree));
}

QString evidenceText(const Trial &trial, const Finding &finding)
{
    QStringList parts;
    if (finding.id == FindingId::AboveReported || finding.id == FindingId::AboveGlobal
        || finding.id == FindingId::BelowReported)
        parts << Text::tr("all %1 B written and checked")
                     .arg(QString::number(wholeBytes(finding.value.value_or(0)).count));
    else if (!finding.evidence)
        return subjectText(finding.subject) + ": " + findingSentence(trial, finding);
    if (finding.evidence && isFailure(finding.evidence->outcome.status))
        parts << attemptText(*finding.evidence) + freeMemoryText(*finding.evidence);
    if (finding.evidence && finding.evidence->poisoned)
        parts << Text::tr("the context was unusable afterwards");
    return subjectText(finding.subject) + ": " + parts.join("; ");
}

} // namespace

QString severityName(FindingId id)
{
    return isFault(id) ? "fault" : "note";
}

QString findingSentence(const Trial &trial, const Finding &finding)
{
    const Bytes value = wholeBytes(finding.value.value_or(0));
    const QString size = exactSizeText(value);
    const QString reported = exactSizeText(trial.device.maxAllocation);
    switch (finding.id) {
    case FindingId::Corruption:
        return Text::tr("Memory did not hold what was written to it, from offset %1, and no call "
                        "reported an error.")
            .arg(size);
    case FindingId::Crash:
        return value == 0_B
                   ? Text::tr("The driver crashed the process.")
                   : Text::tr("The driver crashed the process at %1 instead of returning an error.")
                         .arg(size);
    case FindingId::Hang:
        return value == 0_B ? Text::tr("The driver stopped answering.")
                            : Text::tr("The driver stopped answering at %1.").arg(size);
    case FindingId::BelowReported:
        return Text::
            tr("One allocation holds only %1, although the driver reports %2 and memory was free.")
                .arg(size, reported);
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

QString findingAdvice(FindingId id)
{
    switch (id) {
    case FindingId::Corruption:
        return Text::tr("Stay within the verified size, do not trust results from larger "
                        "allocations, and send this run to the driver's vendor.");
    case FindingId::Crash:
        return Text::tr("A program cannot recover from this: stay within the verified size, and "
                        "send this run to the driver's vendor.");
    case FindingId::Hang:
        return Text::tr("Stay within the verified size. If the machine was only slow, run again "
                        "with a longer timeout; otherwise send this run to the driver's vendor.");
    case FindingId::BelowReported:
        return Text::tr("Split your data into pieces no larger than the verified size, and send "
                        "this run to the driver's vendor.");
    case FindingId::AboveReported:
        return Text::tr("This works here but is not guaranteed. If you rely on it, check the first "
                        "use as well as the creation, and fall back to chunks.");
    case FindingId::LateFailure:
        return Text::tr("The specification allows this. Write to each new allocation, and check "
                        "that call and clFinish, before you count on it.");
    case FindingId::AboveGlobal:
        return Text::tr("The rest is in host memory and is much slower to reach. Keep your working "
                        "set within the device's memory.");
    }
    return {};
}

std::vector<FindingCard> findingCards(const Trial &trial)
{
    std::vector<FindingCard> cards;
    std::optional<FindingId> previous;
    for (const Finding &finding : findingsOf(trial)) {
        const bool isNew = std::exchange(previous, finding.id) != finding.id;
        if (isNew) {
            const QString title =
                isFault(finding.id) ? Text::tr("Fault: %1") : Text::tr("Note: %1");
            cards.push_back({.fault = isFault(finding.id),
                             .title = title.arg(qText(nameOf(finding.id))),
                             .sentence = findingSentence(trial, finding),
                             .advice = findingAdvice(finding.id)});
        }
        cards.back().evidence << evidenceText(trial, finding);
        if (isNew && finding.evidence && !finding.evidence->outcome.driverText.empty())
            cards.back().evidence << Text::tr("The driver printed: %1")
                                         .arg(qText(finding.evidence->outcome.driverText));
    }
    return cards;
}

} // namespace clmemlab
