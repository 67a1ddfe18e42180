#include "report/comparison/comparison.h"

#include "report/comparison/overlays.h"

#include "report/comparison/wording.h"
#include "report/overview.h"
#include "report/sections/bandwidth.h"
#include "text/outcomes.h"

namespace clmemlab {

namespace {

using enum Paragraph::Tone;

Table sideBySide(const Text &corner, const std::vector<Digest> &digests)
{
    Table table{.columns = {corner}};
    for (const Digest &digest : digests)
        table.columns << shortName(digests, digest);
    return table;
}

Text markedText(const Sample *before, const Sample *figure, double tolerance)
{
    const Rank rank = before ? rankOf(*before, *figure, tolerance) : Rank::Unranked;
    if (rank == Rank::NotJudged)
        return figureText(*figure) + "  ?";
    if (rank != Rank::Better && rank != Rank::Worse)
        return figureText(*figure);
    const bool hasRatio =
        before->value > 0 && !isLowerBound(before->status) && !isLowerBound(figure->status);
    const Text ratio =
        hasRatio
            ? ' ' + quantityText(figure->value.value_or(0) / before->value.value_or(1), Unit::Ratio)
            : Text();
    return figureText(*figure) + (rank == Rank::Better ? "  ▲" : "  ▼") + ratio;
}

Text markedText(const std::vector<Digest> &digests, const Digest &digest, const Sample &wanted,
                double tolerance)
{
    if (const Sample *figure = counterpart(digest, wanted))
        return markedText(counterpart(baselineOf(digests, digest), wanted), figure, tolerance);
    const bool isMissing = !digest.tested.empty() && wanted.subject.kind
                           && !supports(digest.device(), *wanted.subject.kind);
    return isMissing ? Text::tr("not offered") : Text();
}

Table figureTable(const std::vector<Digest> &digests, double tolerance)
{
    Table table = sideBySide(Text::tr("Figure"), digests);
    const auto addRow = [&](const Text &name, const auto &textOf) {
        Texts &row = table.rows.emplace_back(Texts{name});
        std::ranges::transform(digests, std::back_inserter(row), textOf);
    };
    for (const Digest &digest : digests) {
        for (const Sample &figure : digest.figures.samples) {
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
    for (const auto &[name, value] : setUpOf(digests.front()))
        table.rows << Texts{name};
    for (const Digest &digest : digests) {
        auto row = table.rows.begin();
        for (const auto &[name, value] : setUpOf(digest))
            *row++ << value;
    }
    table.rows.removeIf(
        [&](const Texts &row) { return row.after(1).count(row[1]) == std::ssize(digests); });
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
        const Texts worse = worseTexts(changesOf(baselineOf(digests, digest), digest, tolerance));
        table.rows << Texts{
            shortName(digests, digest),
            (platformText(digest.device()) + ' ' + qText(digest.device().driver)).trimmed(),
            sizeText(digest.device().globalSize),
            sizeText(digest.device().maxAllocation),
            limit ? markedText(digests, digest, *limit, tolerance) : Text(),
            worse.size() > 1
                ? Text::tr("%1, and %2 more").arg(worse.first(), QString::number(worse.size() - 1))
                : worse.value(0)};
    }
    return table;
}

void addOpening(Page &page, const std::vector<Digest> &digests)
{
    const bool few = digests.size() <= mostSideBySide;
    page.say(few ? Text::tr("OpenCL memory: what drivers report, and what they give")
                 : Text::tr("A survey of %1 OpenCL devices and runs")
                       .arg(QString::number(digests.size())),
             Lead);
    constexpr qsizetype mostGaps = 10;
    page.say(gapTexts(digests).atMost(mostGaps).join('\n'), Notice);
    if (!few) {
        page.source = Text::tr("The first: %1")
                          .arg(sourceText(digests.front().outline, digests.front().figures));
        return;
    }
    Texts sources;
    Texts headlines;
    for (const Digest &digest : digests) {
        const QString number = numbering(digests, digest);
        sources << number + sourceText(digest.outline, digest.figures);
        headlines << number + fullName(digest) + ": " + headlineOf(digest);
    }
    page.say(headlines.join('\n'));
    page.source = sources.join('\n');
}

void addChanges(Page &page, const std::vector<Digest> &digests, const Digest &digest,
                double tolerance)
{
    const Changes changes = changesOf(baselineOf(digests, digest), digest, tolerance);
    const auto list = [&](const Text &sentence, const Texts &items) {
        constexpr qsizetype mostListed = 8;
        const Text listed = items.atMost(mostListed).join("; ");
        if (!items.isEmpty())
            page.say(sentence.arg(shortName(digests, digest),
                                  items.size() > mostListed
                                      ? Text::tr("%1, and %2 more")
                                            .arg(listed, QString::number(items.size() - mostListed))
                                      : listed));
    };
    list(Text::tr("Worse in %1: %2."), worseTexts(changes));
    list(Text::tr("Findings in %1: %2."), findingTexts(changes));
    list(Text::tr("Not judged in %1: %2."), changeTexts(changes.notJudged));
    Texts notRepeated;
    std::ranges::transform(changes.notRepeated, std::back_inserter(notRepeated), subjectText);
    list(Text::tr("Not measured in %1, and so not compared: %2."), notRepeated);
}

} // namespace

Page comparisonCard(const std::vector<Digest> &digests, double tolerance)
{
    Page page{.isCard = true};
    addOpening(page, digests);
    if (digests.size() > mostSideBySide) {
        page.show(surveyPlot(digests));
        return page;
    }
    addLimitBars(page, digests);
    // Between different devices everything differs, and a list of it says nothing.
    for (const Digest &digest : digests) {
        if (&baselineOf(digests, digest) != &digest
            && baselineOf(digests, digest).device().name == digest.device().name)
            addChanges(page, digests, digest, tolerance);
        else if (const Text speeds = peakSentence(digest.figures); !speeds.isEmpty())
            page.say(numbering(digests, digest) + speeds);
    }
    return page;
}

Page comparisonPage(const std::vector<Digest> &digests, double tolerance)
{
    Page page;
    const bool few = digests.size() <= mostSideBySide;
    addOpening(page, digests);
    if (few)
        addOverlays(page, digests);
    if (digests.size() > 3)
        page.show(surveyPlot(digests));
    if (few)
        for (const Digest &digest : digests)
            addChanges(page, digests, digest, tolerance);
    page.show(few ? figureTable(digests, tolerance) : surveyTable(digests, tolerance));
    page.say(
        Text::tr("▲ is better and ▼ is worse than the first, beyond the spread and by more than "
                 "%1. “At least” is no limit, and is marked only against a limit below it.")
            .arg(percentText(tolerance)));
    page.say(
        Text::tr("A change marked ? is not judged, because other programs may have caused it: a "
                 "limit that free memory set, or a speed that changed by less than %1 times "
                 "and was not steady in both runs.")
            .arg(QString::number(disturbedFactor)));
    if (few)
        page.show(setUpTable(digests));
    return page;
}

} // namespace clmemlab
