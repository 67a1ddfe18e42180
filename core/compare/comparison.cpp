#include "compare/comparison.h"

#include "compare/overlays.h"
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

QString markedText(const std::vector<Digest> &digests, const Digest &digest, const Sample &wanted,
                   double tolerance)
{
    const Sample *figure = counterpart(digest, wanted);
    if (!figure)
        return {};
    const Sample *before = counterpart(baselineOf(digests, digest), wanted);
    const Rank rank = before ? rankOf(*before, *figure, tolerance) : Rank::Unranked;
    if (rank < Rank::Better)
        return figureText(*figure);
    const bool hasRatio =
        before->value > 0 && !isLowerBound(before->status) && !isLowerBound(figure->status);
    const QString ratio =
        hasRatio
            ? ' ' + quantityText(figure->value.value_or(0) / before->value.value_or(1), Unit::Ratio)
            : QString();
    return figureText(*figure) + (rank == Rank::Better ? "  ▲" : "  ▼") + ratio;
}

Table figureTable(const std::vector<Digest> &digests, double tolerance)
{
    Table table = sideBySide(Text::tr("Figure"), digests);
    const auto addRow = [&](const QString &name, const auto &textOf) {
        QStringList &row = table.rows.emplace_back(QStringList{name});
        std::ranges::transform(digests, std::back_inserter(row), textOf);
    };
    addRow(Text::tr("reported maximum"),
           [](const Digest &digest) { return sizeText(digest.device.maxAllocation); });
    addRow(Text::tr("reported global"),
           [](const Digest &digest) { return sizeText(digest.device.globalSize); });
    for (const Digest &digest : digests) {
        for (const Sample &figure : digest.figures) {
            const auto hasIt = [&](const Digest &other) {
                return counterpart(other, figure) != nullptr;
            };
            if (&*std::ranges::find_if(digests, hasIt) == &digest
                && std::ranges::count_if(digests, hasIt) > 1)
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
            qText(digest.device.driver),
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
    for (const Digest &digest : digests)
        if (const QStringList findings =
                changesOf(baselineOf(digests, digest), digest, tolerance).findings;
            !findings.isEmpty())
            page.say(Text::tr("Findings in %1: %2.")
                         .arg(shortName(digests, digest), findings.join("; ")));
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
    if (few)
        page.show(setUpTable(digests));
    return page;
}

} // namespace clmemlab
