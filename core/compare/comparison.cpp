#include "compare/comparison.h"

#include "compare/overlays.h"

#include "report/devices.h"
#include "report/outcomes.h"

namespace clmemlab {

namespace {

using enum Paragraph::Tone;

Table sideBySide(const QString &corner, const std::vector<Digest> &digests)
{
    Table table{.columns = {corner}};
    for (const Digest &digest : digests)
        table.columns << shortName(digests, digest);
    return table;
}

QString markedText(const Sample *before, const Sample *figure, double tolerance)
{
    const Rank rank = before ? rankOf(*before, *figure, tolerance) : Rank::Unranked;
    if (rank == Rank::NotJudged)
        return figureText(*figure) + "  ?";
    if (rank != Rank::Better && rank != Rank::Worse)
        return figureText(*figure);
    const bool hasRatio =
        before->value > 0 && !isLowerBound(before->status) && !isLowerBound(figure->status);
    const QString ratio =
        hasRatio
            ? ' ' + quantityText(figure->value.value_or(0) / before->value.value_or(1), Unit::Ratio)
            : QString();
    return figureText(*figure) + (rank == Rank::Better ? "  ▲" : "  ▼") + ratio;
}

QString markedText(const std::vector<Digest> &digests, const Digest &digest, const Sample &wanted,
                   double tolerance)
{
    if (const Sample *figure = counterpart(digest, wanted))
        return markedText(counterpart(baselineOf(digests, digest), wanted), figure, tolerance);
    const bool isMissing = !digest.tested.empty() && wanted.subject.kind
                           && !supports(digest.device, *wanted.subject.kind);
    return isMissing ? Text::tr("not offered") : QString();
}

Table figureTable(const std::vector<Digest> &digests, double tolerance)
{
    Table table = sideBySide(Text::tr("Figure"), digests);
    const auto addRow = [&](const QString &name, const auto &textOf) {
        QStringList &row = table.rows.emplace_back(QStringList{name});
        std::ranges::transform(digests, std::back_inserter(row), textOf);
    };
    for (const auto &[name, size] : reportedSizes())
        addRow(name, [&, size = size](const Digest &digest) {
            const Sample before{.value = (baselineOf(digests, digest).device.*size).real()};
            const Sample after{.value = (digest.device.*size).real()};
            return markedText(&before, &after, tolerance);
        });
    for (const Digest &digest : digests) {
        for (const Sample &figure : digest.figures) {
            const auto hasIt = [&](const Digest &other) {
                return counterpart(other, figure) != nullptr;
            };
            const auto hasCell = [&](const Digest &other) {
                return !markedText(digests, other, figure, tolerance).isEmpty();
            };
            if (&*std::ranges::find_if(digests, hasIt) == &digest
                && std::ranges::count_if(digests, hasCell) > 1)
                addRow(figureName(figure), [&](const Digest &other) {
                    return markedText(digests, other, figure, tolerance);
                });
        }
    }
    return table;
}

Table setUpTable(const std::vector<Digest> &digests)
{
    Table table = sideBySide(Text::tr("Set-up that differs"), digests);
    for (qsizetype index = 0; index < digests.front().setUp.size(); ++index) {
        QStringList row{digests.front().setUp[index].first};
        for (const Digest &digest : digests)
            row << digest.setUp[index].second;
        if (row.mid(1).count(row[1]) < std::ssize(digests))
            table.rows << row;
    }
    return table;
}

Table surveyTable(const std::vector<Digest> &digests, double tolerance)
{
    Table table{.columns = {Text::tr("Run"), Text::tr("Driver"), Text::tr("Global"),
                            Text::tr("Reported"), Text::tr("Verified"),
                            Text::tr("Worse than the first in")},
                .numberColumns = {2, 3, 4}};
    for (const Digest &digest : digests) {
        const Sample *limit = singleLimit(digest);
        const QStringList worse = changesOf(baselineOf(digests, digest), digest, tolerance).worse;
        table.rows << QStringList{
            shortName(digests, digest),
            (platformText(digest.device) + ' ' + qText(digest.device.driver)).trimmed(),
            sizeText(digest.device.globalSize),
            sizeText(digest.device.maxAllocation),
            limit ? markedText(digests, digest, *limit, tolerance) : QString(),
            worse.size() > 1
                ? Text::tr("%1, and %2 more").arg(worse.first(), QString::number(worse.size() - 1))
                : worse.value(0)};
    }
    return table;
}

void addSideBySide(Page &page, const std::vector<Digest> &digests, double tolerance)
{
    QStringList sources;
    for (const Digest &digest : digests) {
        const QString number = shortName(digests, digest).section(' ', 0, 0) + ' ';
        sources << number + digest.source;
        page.say(number + digest.name + ": "
                     + (digest.headline.isEmpty()
                            ? Text::tr("It reports %1 in one allocation, which was not tested.")
                                  .arg(sizeText(digest.device.maxAllocation))
                            : digest.headline),
                 Heading);
    }
    page.source = sources.join('\n');
    addOverlays(page, digests);
    if (digests.size() > 3)
        page.show(surveyPlot(digests));
    for (const Digest &digest : digests) {
        const Changes changes = changesOf(baselineOf(digests, digest), digest, tolerance);
        const auto list = [&](const QString &sentence, const QStringList &items) {
            constexpr qsizetype mostListed = 8;
            const QString listed = items.mid(0, mostListed).join("; ");
            if (!items.isEmpty())
                page.say(
                    sentence.arg(shortName(digests, digest),
                                 items.size() > mostListed
                                     ? Text::tr("%1, and %2 more")
                                           .arg(listed, QString::number(items.size() - mostListed))
                                     : listed));
        };
        list(Text::tr("Worse in %1: %2."), changes.worse);
        list(Text::tr("Findings in %1: %2."), changes.findings);
        list(Text::tr("Not judged in %1: %2."), changes.notJudged);
    }
    page.show(figureTable(digests, tolerance));
}

} // namespace

Page comparisonPage(const std::vector<Digest> &digests, double tolerance)
{
    Page page;
    const bool few = digests.size() <= mostSideBySide;
    page.say(few ? Text::tr("OpenCL memory: what drivers report, and what they give")
                 : Text::tr("A survey of %1 OpenCL devices and runs").arg(digests.size()),
             Lead);
    constexpr qsizetype mostGaps = 10;
    page.say(gapsOf(digests).mid(0, mostGaps).join('\n'), Notice);
    if (few) {
        addSideBySide(page, digests, tolerance);
    } else {
        page.show(surveyPlot(digests));
        page.show(surveyTable(digests, tolerance));
        page.source = Text::tr("The first: %1").arg(digests.front().source);
    }
    page.say(
        Text::tr("▲ is better and ▼ is worse than the first, beyond the spread and by more than "
                 "%1. “At least” is no limit, and is marked only against a limit below it.")
            .arg(percentText(tolerance)));
    page.say(
        Text::tr("A change marked ? is not judged, because other programs may have caused it: a "
                 "limit that free memory set, or a speed that changed by less than %1 times "
                 "and was not steady in both runs.")
            .arg(disturbedFactor));
    if (few)
        page.show(setUpTable(digests));
    return page;
}

} // namespace clmemlab
