#include "report/sections/limits.h"

#include "analysis/findings.h"
#include "analysis/places.h"
#include "report/sections/attempts.h"
#include "text/outcomes.h"

namespace clmemlab {
namespace {

using namespace catalogue;

std::vector<Sample> limitsOf(const Trial &trial)
{
    std::vector<Sample> limits = samplesOf(trial, Single::verified);
    std::ranges::copy(samplesOf(trial, Chunked::verified), std::back_inserter(limits));
    return limits;
}

std::optional<Bytes> claimFor(const Trial &trial, const Subject &subject)
{
    const auto maximum = reportedMaximum(trial.device, subject.kind.value_or(MemoryKind::Buffer));
    return maximum && isOf(subject, Chunked::entry) ? trial.device.globalSize : maximum;
}

Text allocationName(const Sample &limit)
{
    return limit.subject.kind == MemoryKind::Buffer
               ? Text::tr("buffer")
               : Text::tr("%1 allocation").arg(kindText(limit.subject.kind));
}

Plot limitPlot(const Trial &trial, const Metric &verified, const Text &claimName)
{
    Plot plot{.shape = Plot::Shape::Bars, .y = {Text::tr("Size"), Unit::Bytes}};
    Series claims{claimName, Look::Claim};
    Series limits{Text::tr("Verified limit"), Look::First};
    Series bounds{Text::tr("At least: no limit was reached"), Look::AtLeast};
    for (const Sample &limit : samplesOf(trial, verified)) {
        if (!limit.value)
            continue;
        const auto row = static_cast<double>(plot.x.categories.size());
        plot.x.categories << kindText(limit.subject.kind);
        if (const auto claim = claimFor(trial, limit.subject))
            claims.points.push_back({.x = row,
                                     .y = claim->real(),
                                     .label = sizeText(*claim),
                                     .hover = exactSizeText(*claim)});
        Series &proofs = isLowerBound(limit.status) ? bounds : limits;
        proofs.points.push_back(
            {.x = row,
             .y = *limit.value,
             .label = limitText(limit),
             .hover = exactSizeText(wholeBytes(*limit.value)) + '\n' + detailText(trial, limit)});
    }
    plot.series = {claims, limits, bounds};
    return plot;
}

} // namespace

std::optional<Sample> headlineLimit(const Trial &trial, const Metric &verified)
{
    for (const Sample &limit : samplesOf(trial, verified))
        if (limit.value > 0 || isFailure(limit.status))
            return limit;
    return std::nullopt;
}

Text singleSentence(const Trial &trial)
{
    const auto limit = headlineLimit(trial, Single::verified);
    if (!limit)
        return {};
    const Bytes verified = wholeBytes(limit->value.value_or(0));
    const auto claim = claimFor(trial, limit->subject);
    const Text holds = Text::tr("One %1 holds %2").arg(allocationName(*limit), limitText(*limit));
    if (limit->reason == Reason::Intermittent)
        return Text::tr("One %1 works only at times, so no size is safe.")
            .arg(allocationName(*limit));
    if (limit->status == Status::Corrupted && verified > 0_B)
        return Text::tr("One %1 silently loses data beyond %2.")
            .arg(allocationName(*limit), roundOrExactText(verified));
    if (verified == 0_B)
        return Text::tr("No %1 works at any size that was tried.").arg(allocationName(*limit));
    if (!claim)
        return holds + '.';
    if (limit->high)
        return Text::tr("%1. The driver reports %2.").arg(holds, sizeText(*claim));
    const double ratio = verified.real() / claim->real();
    if (ratio >= 1.01)
        return Text::tr("%1, %2 times the reported %3.")
            .arg(holds, numberText(ratio), sizeText(*claim));
    if (isLowerBound(limit->status))
        return Text::tr("%1: the limit was not reached. The driver reports %2.")
            .arg(holds, sizeText(*claim));
    if (verified == *claim)
        return Text::tr("%1, exactly as reported.").arg(holds);
    if (ratio > 0.99) {
        return ratio > 1
                   ? Text::tr("%1, %2 more than reported.").arg(holds, sizeText(verified - *claim))
                   : Text::tr("%1, %2 less than reported.").arg(holds, sizeText(*claim - verified));
    }
    return Text::tr("%1, %2 of the reported %3.").arg(holds, percentText(ratio), sizeText(*claim));
}

Text chunkedSentence(const Trial &trial)
{
    const auto limit = headlineLimit(trial, Chunked::verified);
    if (!limit || limit->value == 0)
        return {};
    if (const Sample *count = findSample(trial, Chunked::count, limit->subject.kind))
        return Text::tr("At most %1 chunks can be held at once, so larger ones would hold more "
                        "than these %2.")
            .arg(quantityText(count->value.value_or(0), Unit::Count),
                 sizeText(wholeBytes(limit->value.value_or(0))));
    if (limit->size.value_or(0_B).real() >= limit->value)
        return Text::tr("In %1 memory, %2 can be held at once. The device reports %3 in all.")
            .arg(kindText(limit->subject.kind), limitText(*limit),
                 sizeText(trial.device.globalSize));
    return Text::tr("In %1 chunks of %2, %3 can be held at once. The device reports %4 in all.")
        .arg(kindText(limit->subject.kind),
             sizeText(std::min(limit->size.value_or(0_B), wholeBytes(limit->value.value_or(0)))),
             limitText(*limit), sizeText(trial.device.globalSize));
}

Text placesSentence(const Trial &trial)
{
    Texts sentences;
    const auto add = [&](Place place, const Text &sentence) {
        Texts kinds;
        for (const Sample &limit : samplesOf(trial, Single::verified))
            if (const auto kind = limit.subject.kind; kind && kind != MemoryKind::Buffer
                                                      && limit.value > 0
                                                      && placeOf(trial, *kind) == place)
                kinds << kindText(kind);
        if (!kinds.isEmpty())
            sentences << sentence.arg(kinds.join(", "));
    };
    add(Place::Card, Text::tr("On the card, as a plain buffer is: %1."));
    add(Place::CardAndHost, Text::tr("On the card, with a second copy on the host: %1."));
    add(Place::Host, Text::tr("On the host, where kernels reach it over the bus: %1."));
    return sentences.join(' ');
}

Text hostFallbackSentence(const Trial &trial)
{
    Texts sentences;
    for (const Sample &free : trial.samples)
        if (free.metric == Single::cardFree.name)
            sentences << Text::tr(
                             "The size from %1 is not the card's capacity: the card had %2 free, "
                             "and this driver puts a buffer that does not fit wholly in the "
                             "host's memory.")
                             .arg(subjectText(free.subject),
                                  sizeText(wholeBytes(free.value.value_or(0))));
    return sentences.join('\n');
}

Text unexplainedLimits(const Trial &trial)
{
    const auto findings = findingsOf(trial);
    const auto isBlamed = [&](const Subject &subject) {
        return std::ranges::any_of(findings, [&](const Finding &finding) {
            return (isFault(finding.id) || finding.id == FindingId::CountLimit) && !finding.use
                   && !isSmallLeak(finding) && finding.subject.kind == subject.kind;
        });
    };
    Texts lines;
    for (const Sample &limit : limitsOf(trial)) {
        const bool single = isOf(limit, Single::verified);
        const double claim = claimFor(trial, limit.subject).value_or(0_B).real();
        if (isBlamed(limit.subject) || limit.status != Status::Refused
            || limit.value >= claim * (single ? 1 : 0.9))
            continue;
        const Text why =
            limit.reason == Reason::Moving
                ? Text::tr("the limit kept moving, as it does while other programs run")
            : limit.reason == Reason::FreeMemory ? Text::tr("no more memory was free")
            : single
                ? Text::tr("the free memory is unknown, and a search for the total would settle it")
                : Text::tr("a driver does not promise all of its memory to one program");
        lines << Text::tr("%1 gave less than reported, which is not blamed on the driver: %2.")
                     .arg(subjectText(limit.subject), why);
    }
    for (const Attempt &refusal : refusalsOutsideSearches(trial))
        if (!isBlamed(refusal.subject))
            lines << Text::tr("%1 was refused within the reported maximum: %2.")
                         .arg(subjectText(refusal.subject), attemptText(refusal));
    return lines.join('\n');
}

Plot singlePlot(const Trial &trial)
{
    Plot plot = limitPlot(trial, Single::verified, Text::tr("Reported maximum"));
    plot.title = Text::tr("Largest single allocation");
    plot.explanation = Text::tr(
        "Verified means that one kernel wrote every byte and a later one found every byte intact.");
    return plot;
}

Plot chunkedPlot(const Trial &trial)
{
    Plot plot = limitPlot(trial, Chunked::verified, Text::tr("Reported global memory"));
    plot.title = Text::tr("Total held at once, in chunks");
    plot.explanation = Text::tr("All chunks were checked after the last one was written.");
    return plot;
}

void addLimitTable(Page &page, const Trial &trial)
{
    Table table{.columns = {Text::tr("Search"), Text::tr("Reported"), Text::tr("Verified"),
                            Text::tr("Bytes"), Text::tr("What ended it")},
                .numberColumns = {1, 2, 3}};
    Texts further;
    for (const Sample &limit : limitsOf(trial)) {
        const auto claim = limit.value ? claimFor(trial, limit.subject) : std::nullopt;
        table.rows << Texts{subjectText(limit.subject), claim ? sizeText(*claim) : "",
                            limitText(limit),
                            limit.value ? QString::number(wholeBytes(*limit.value).count) : "",
                            detailText(trial, limit)};
        if (limit.status == Status::Budget && limit.reason)
            further << furtherText(*limit.reason);
    }
    page.show(table);
    page.say(hostFallbackSentence(trial), Paragraph::Tone::Notice);
    further.removeDuplicates();
    page.say(further.join('\n').trimmed(), Paragraph::Tone::Quiet);
}

Page limitsPage(const Trial &trial, const Text &search)
{
    Page page;
    page.show(singlePlot(trial));
    page.show(chunkedPlot(trial));
    addLimitTable(page, trial);

    Texts searches;
    std::vector<Sample> limits = limitsOf(trial);
    std::erase_if(limits, [](const Sample &limit) { return !limit.value; });
    for (const Sample &limit : limits)
        searches << subjectText(limit.subject);
    const Text chosen = page.offer(Text::tr("Show the attempts of"), searches, search);
    if (!limits.empty()) {
        const Sample &limit = limits[static_cast<std::size_t>(searches.indexOf(chosen))];
        const Subject &subject = limit.subject;
        const Bytes size =
            std::min(wholeBytes(limit.value.value_or(0)), limit.size.value_or(largestSize));
        if (size > 0_B && subject.kind)
            page.blocks.emplace_back(Lookup{Text::tr("Open %1 of %2 memory in the inspector")
                                                .arg(sizeText(size), kindText(subject.kind)),
                                            *subject.kind, size});
        page.show(attemptPlot(trial, subject, claimFor(trial, subject)));
        page.show(attemptTable(trial, subject));
    }
    return page;
}

} // namespace clmemlab
