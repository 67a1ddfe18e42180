#include "report/glance.h"

#include "analysis/coverage.h"
#include "analysis/places.h"
#include "report/cards.h"
#include "report/curves.h"
#include "report/sections/limits.h"
#include "report/sections/paging.h"
#include "report/sections/transfers.h"
#include "text/outcomes.h"

#include <set>

namespace clmemlab {

namespace {

using namespace catalogue;

Tile limitTile(const Text &title, const Trial &trial, const Metric &verified, Bytes reported,
               const std::vector<Finding> &findings)
{
    const auto limit = headlineLimit(trial, verified);
    if (!limit)
        return {.title = title};
    const Text claim = Text::tr("reported: %1").arg(sizeText(reported));
    const bool isFaulty = std::ranges::any_of(findings, [&](const Finding &finding) {
        return isFault(finding.id) && !finding.use && finding.subject == limit->subject
               && isFailure(limit->status) && finding.id != FindingId::Leak;
    });
    return {title, isFaulty ? limitText(*limit).marked(Mark::Bad) : limitText(*limit),
            limit->subject.kind == MemoryKind::Buffer
                ? claim
                : kindText(limit->subject.kind) + ", " + claim};
}

Tile speedTile(const Trial &trial)
{
    Tile tile{.title = titleOf(Bandwidth::read)};
    const auto reads = measured(samplesOf(trial, Bandwidth::read, Bandwidth::peak));
    if (reads.empty())
        return tile;
    tile.value = quantityText(reads.front().value.value_or(0), Unit::Rate);
    if (reads.front().steadiness == Steadiness::Disturbed)
        tile.note = Text::tr("disturbed");
    else if (reads.front().reason == Reason::MayBeCached)
        tile.note = Text::tr("may be from a cache");
    else if (const auto write = peakOf(trial, Bandwidth::write, reads.front().subject.kind))
        tile.note = Text::tr("write %1").arg(quantityText(write->value.value_or(0), Unit::Rate));
    return tile;
}

Text placeText(Place place)
{
    switch (place) {
    case Place::Unknown: return Text::tr("not known").marked(Mark::Absent);
    case Place::OnlyMemory: return Text::tr("the host's memory");
    case Place::Card: return Text::tr("the card");
    case Place::CardAndHost: return Text::tr("the card, copy on the host");
    case Place::Host: return Text::tr("the host, over the bus");
    }
    return {};
}

Text callsText(const Plan &plan, const Trial &trial, const std::vector<Finding> &findings,
               MemoryKind kind)
{
    std::set<std::optional<Use>> failing;
    for (const Finding &finding : findings)
        if (finding.use && isFault(finding.id) && finding.subject.kind == kind)
            failing.insert(finding.use);
    if (!failing.empty())
        return Text::tr("%1 failing").arg(QString::number(failing.size())).marked(Mark::Bad);
    const Subject subject = subjectOf(Calls::entry, kind);
    const bool hasFailed = std::ranges::any_of(trial.samples, [&](const Sample &sample) {
        return sample.subject == subject && isFailure(sample.status);
    });
    const Sample *copy = findSample(trial, Calls::copy, kind);
    const bool hasEnded = isFinished(plan, trial) || isDone(jobsOf(plan), trial, subject) == true;
    return copy && copy->value && hasEnded && !hasFailed ? statusText(Status::Ok) : absentText();
}

} // namespace

Tiles tilesOf(const Trial &trial, const std::vector<Finding> &findings)
{
    return {{limitTile(Text::tr("Largest allocation"), trial, Single::verified,
                       trial.device.maxAllocation, findings),
             limitTile(Text::tr("Total at once"), trial, Chunked::verified, trial.device.globalSize,
                       findings),
             speedTile(trial), transferTile(trial), pagingTile(trial)}};
}

Table kindsTable(const Plan &plan, const Trial &trial, const std::vector<Finding> &findings)
{
    Table table{.columns = {Text::tr("Memory"), Text::tr("Lives in"),
                            Text::tr("Largest allocation"), Text::tr("Total at once"),
                            titleOf(Bandwidth::read), Text::tr("Calls")},
                .numberColumns = {2, 3, 4}};
    const Text absent = absentText();
    for (const MemoryKind kind : trial.device.kinds) {
        if (std::ranges::none_of(trial.samples,
                                 [&](const Sample &sample) { return sample.subject.kind == kind; }))
            continue;
        const auto limit = [&](const Metric &verified) {
            const Sample *found = findSample(trial, verified, kind);
            return found ? limitText(*found) : absent;
        };
        const auto read = peakOf(trial, Bandwidth::read, kind);
        table.rows << Texts{kindText(kind),
                            placeText(placeOf(trial, kind)),
                            limit(Single::verified),
                            limit(Chunked::verified),
                            read ? valueText(*read) : absent,
                            callsText(plan, trial, findings, kind)};
    }
    return table;
}

Text shortAnswer(const Trial &trial)
{
    const std::vector<FindingCard> cards = findingCards(trial);
    const auto faults = std::ranges::count(cards, true, &FindingCard::fault);
    if (faults > 0)
        return (faults == 1
                    ? cards.front().title
                    : Text::tr("%1 faults: %2").arg(QString::number(faults), cards.front().title))
            .marked(Mark::Bad);
    if (const auto limit = headlineLimit(trial, Single::verified))
        return Text::tr("%1 in one piece, no fault").arg(limitText(*limit));
    if (const auto fit = fitAnswer(trial); fit && fit->status != Status::Budget)
        return fit->status == Status::Ok ? Text::tr("It fits, no fault")
                                         : Text::tr("It does not fit");
    return checkedAnything(trial) ? Text::tr("No fault in what was tested")
                                  : Text::tr("Nothing was measured");
}

} // namespace clmemlab
