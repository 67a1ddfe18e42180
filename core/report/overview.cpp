#include "report/overview.h"

#include "analysis/coverage.h"
#include "report/cards.h"
#include "report/curves.h"
#include "report/devices.h"
#include "report/glance.h"
#include "report/sections/bandwidth.h"
#include "report/sections/calls.h"
#include "report/sections/diagnostics.h"
#include "report/sections/fit.h"
#include "report/sections/generic.h"
#include "report/sections/limits.h"
#include "report/sections/paging.h"
#include "report/sections/transfers.h"
#include "report/switches.h"
#include "text/findings.h"
#include "text/outcomes.h"
#include <span>

namespace clmemlab {
namespace {

using namespace catalogue;

using enum Paragraph::Tone;

void addNotices(Page &page, const Run &run, const Trial &trial, bool running)
{
    page.say(qText(run.note));
    if (!run.origin.empty()) {
        page.say(
            Text::tr(
                "This is from clinfo: it is what the driver reports, and nothing was measured."),
            Notice);
        return;
    }

    if (running || isFinished(run.plan, trial))
        return;
    const Attempt last = trial.attempts.empty() ? Attempt{} : trial.attempts.back();
    if (last.subject == wholeDevice() && !last.outcome.ok()
        && last.outcome.status != Status::Cancelled) {
        page.say(Text::tr("The device could not be used: %1.").arg(outcomeText(last.outcome)),
                 Notice);
        page.say(qText(last.outcome.driverText), Quiet);
    } else if (openAttempt(trial)) {
        page.say(
            Text::tr("This run was cut off, so its results are partial. Under way was %1, in %2.")
                .arg(activityText(trial),
                     last.calls.empty() ? Text::tr("no call") : qText(last.calls.back().function)),
            Notice);
    } else {
        page.say(Text::tr("This run did not finish, so its results are partial."), Notice);
    }
}

Text cpuNotice(const Device &device)
{
    return device.type == DeviceType::Cpu
               ? Text::tr("This run is on the CPU. It measures the host's memory, not a GPU's.")
               : Text();
}

Text layerNotice(const Device &device)
{
    return device.layers.empty() ? Text()
                                 : Text::tr("Calls went through %1. A layer can change any result.")
                                       .arg(loaderText(device));
}

Texts answersOf(const Run &run, const Trial &trial)
{
    Texts sentences{singleSentence(trial), chunkedSentence(trial), fitSentence(run, trial),
                    peakSentence(trial),   placesSentence(trial),  callsSentence(trial),
                    pagingSentence(trial)};
    sentences.removeAll(Text());
    return sentences;
}

void addVariants(Page &page, const Run &run, bool running)
{
    for (const Trial &trial : std::span(run.trials).first(run.trials.size() - (running ? 1 : 0)))
        page.say(variantSentence(run, trial), Notice);
}

void addDoubts(Page &page, const Trial &trial, bool hasFindings)
{
    const Text doubts = unexplainedLimits(trial);
    page.say(doubts);
    if (!hasFindings && doubts.isEmpty() && checkedAnything(trial))
        page.say(Text::tr("No findings in what was tested."));
}

void addSummary(Page &page, const Run &run, const Trial &trial, Bytes moved)
{
    page.say(trialTitle(trial), Heading);
    const std::vector<FindingCard> cards = findingCards(trial);
    const auto notes = std::ranges::find(cards, false, &FindingCard::fault);
    page.blocks.insert(page.blocks.end(), cards.begin(), notes);

    const Text fit = fitSentence(run, trial);
    Texts answers = answersOf(run, trial);
    answers.removeAll(fit);
    addFit(page, run, trial);
    if (fit.isEmpty())
        page.say(answers.isEmpty() ? headlineOf(run, trial) : answers.takeFirst(), Lead);
    page.say(answers.join('\n'));
    page.say(layerNotice(trial.device), Notice);
    if (run.origin.empty())
        page.say(cpuNotice(trial.device), Notice);
    addNotices(page, run, trial, false);
    addRemedy(page, run, trial);

    page.show(singlePlot(trial));
    page.show(chunkedPlot(trial));
    addLimitTable(page, trial);
    addBandwidth(page, trial);
    addTransfers(page, trial, moved);
    addLatency(page, trial);
    addPaging(page, trial);
    addDiagnostics(page, trial);
    for (const Experiment *experiment : experimentsAbout(Topic::Own))
        addExperiment(page, trial, *experiment);
    page.say(gapsText(trial, {&Bandwidth::entry, &Transfer::entry, &Latency::entry, &Paging::entry,
                              &ChunkCost::entry}),
             Quiet);
    page.say(disturbanceText(trial.samples), Quiet);
    page.blocks.insert(page.blocks.end(), notes, cards.end());
    addDoubts(page, trial, !cards.empty());
}

// For a picture, which has to say it all without a fold.
void addFailure(Page &page, const Trial &trial, const Finding &finding)
{
    page.say(findingTitle(trial, finding), Lead);
    page.say((findingCondition(trial, finding) + '\n' + evidenceText(finding)).trimmed(), Notice);
}

} // namespace

Text trialTitle(const Trial &trial)
{
    const Text title =
        Text::tr("%1, driver %2").arg(deviceTitle(trial.device), qText(trial.device.driver));
    return trial.variant.empty() ? title
                                 : Text::tr("%1, with %2").arg(title, joined(trial.variant));
}

Text sourceText(const Run &run, const Trial &trial)
{
    Texts parts{trialTitle(trial), loaderText(trial.device), qText(run.host.system),
                qText(run.started).left(10),
                run.origin.empty() ? "clmemlab " + qText(run.program) : qText(run.origin)};
    parts.removeAll(Text());
    return parts.join(" · ");
}

Text headlineOf(const Run &run, const Trial &trial)
{
    if (!run.origin.empty())
        return reportedSentence(trial.device);
    if (const Texts answers = answersOf(run, trial); !answers.isEmpty())
        return answers.first();
    const bool hasFigures =
        std::ranges::any_of(trial.samples, [](const Sample &sample) { return sample.value > 0; });
    return hasFigures ? Text() : Text::tr("Nothing was verified.");
}

Page overviewPage(const Run &run, const Trial &trial, bool running)
{
    constexpr std::size_t mostCards = 4;
    Page page;
    std::vector<FindingCard> cards = findingCards(trial);
    const bool hasFindings = !cards.empty();
    if (hasFindings && cards.front().fault) {
        page.blocks.emplace_back(cards.front());
        cards.erase(cards.begin());
    } else {
        page.say(running && answersOf(run, trial).isEmpty() ? Text::tr("Measuring…")
                                                            : headlineOf(run, trial),
                 Lead);
    }
    addNotices(page, run, trial, running);
    page.say(hostFallbackSentence(trial), Notice);
    addVariants(page, run, running);
    if (!run.origin.empty())
        return page;

    const std::vector<Finding> findings = findingsOf(trial);
    page.blocks.emplace_back(tilesOf(trial, findings));
    page.show(kindsTable(run.plan, trial, findings));
    if (const Text fit = fitSentence(run, trial);
        fit != headlineOf(run, trial) || std::holds_alternative<FindingCard>(page.blocks.front()))
        page.say(fit);
    // A fault that is left out here still has its own page.
    for (std::size_t index = 0; index < cards.size(); ++index) {
        cards[index].compact = true;
        if (index < mostCards || !cards[index].fault)
            page.blocks.emplace_back(cards[index]);
    }
    if (const auto faults = std::ranges::count(cards, true, &FindingCard::fault);
        std::cmp_greater(faults, mostCards))
        page.say(Text::tr("%1 more faults are on the pages that are marked.")
                     .arg(QString::number(faults - std::ptrdiff_t{mostCards})));
    if (!running) {
        addRemedy(page, run, trial);
        addDoubts(page, trial, hasFindings);
    }
    page.say(cpuNotice(trial.device), Quiet);
    Plot plot = singlePlot(trial);
    plot.onlyIfRoom = true;
    page.show(plot);
    return page;
}

Page summaryPage(const Run &run, Bytes moved)
{
    Page page;
    Texts sources;
    for (const Trial &trial : run.trials) {
        sources << sourceText(run, trial);
        addSummary(page, run, trial, moved);
    }
    addVariants(page, run, false);
    page.source = sources.join('\n');
    return page;
}

Page cardPage(const Run &run, std::optional<Focus> focus)
{
    const auto chosen = focus ? focus : worstFinding(run);
    Page page{.isCard = true};
    if (run.trials.empty())
        return page;
    const Trial &trial = run.trials.at(chosen.value_or(Focus{}).trial);
    const std::vector<Finding> findings = findingsOf(trial);
    const Finding *finding = chosen ? &findings.at(chosen->finding) : nullptr;
    if (finding && !focus && !isFault(finding->id))
        finding = nullptr;

    page.source = sourceText(run, trial);
    page.say(trialTitle(trial), Heading);
    if (finding)
        addFailure(page, trial, *finding);
    else
        page.say(headlineOf(run, trial), Lead);
    if (const auto limit = headlineLimit(trial, Single::verified);
        !finding && limit && isFailure(limit->status))
        page.say(Text::tr("What ended it: %1.").arg(detailText(trial, *limit)));
    addNotices(page, run, trial, false);
    page.say(layerNotice(trial.device), Notice);

    Tiles tiles = tilesOf(trial, findings);
    std::erase_if(tiles.list, [](const Tile &tile) { return tile.value.isEmpty(); });
    page.blocks.emplace_back(tiles);
    addVariants(page, run, false);
    for (const FindingCard &card : findingCards(trial))
        if (!finding || card.title != findingTitle(trial, *finding))
            page.say(cardHeading(card));
    for (const Trial &other : run.trials)
        if (&other != &trial && other.variant.empty())
            page.say(trialTitle(other) + ": " + shortAnswer(other));
    const Plot plot = singlePlot(trial);
    page.show(plot);
    if (plot.x.categories.isEmpty())
        page.say(answersOf(run, trial).after(finding ? 0 : 1).join('\n'));
    return page;
}

} // namespace clmemlab
