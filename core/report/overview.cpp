#include "report/overview.h"

#include "analysis/coverage.h"
#include "report/cards.h"
#include "report/curves.h"
#include "report/devices.h"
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
    if (trial.device.type == DeviceType::Cpu)
        page.say(Text::tr("This run is on the CPU. It measures the host's memory, not a GPU's."),
                 Notice);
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

void addAnswers(Page &page, const Run &run, const Trial &trial, bool running)
{
    const std::size_t blocksBefore = page.blocks.size();
    addFit(page, run, trial);
    if (!run.origin.empty())
        page.say(reportedSentence(trial.device));
    if (page.blocks.size() > blocksBefore)
        return;
    Texts sentences{singleSentence(trial), chunkedSentence(trial), peakSentence(trial),
                    placesSentence(trial), callsSentence(trial),   pagingSentence(trial)};
    sentences.removeAll(Text());
    if (sentences.isEmpty()
        && (running || std::ranges::none_of(trial.samples, [](const Sample &sample) {
                return sample.value > 0;
            })))
        sentences << (running ? Text::tr("Measuring…") : Text::tr("Nothing was verified."));
    page.say(sentences.value(0), Lead);
    page.say(sentences.after(1).join('\n'));
}

void addVariants(Page &page, const Run &run, bool running)
{
    for (const Trial &trial : std::span(run.trials).first(run.trials.size() - (running ? 1 : 0)))
        page.say(variantSentence(run, trial), Heading);
}

void addFindings(Page &page, const Trial &trial, bool running)
{
    const auto cards = findingCards(trial);
    page.blocks.insert(page.blocks.end(), cards.begin(), cards.end());
    if (running)
        return;
    const Text doubts = unexplainedLimits(trial);
    page.say(doubts);
    if (cards.empty() && doubts.isEmpty() && checkedAnything(trial))
        page.say(Text::tr("No findings in what was tested."));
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

Page overviewPage(const Run &run, const Trial &trial, bool running)
{
    Page page;
    addNotices(page, run, trial, running);
    addAnswers(page, run, trial, running);
    page.say(hostFallbackSentence(trial), Notice);
    if (!running)
        addRemedy(page, run, trial);
    addVariants(page, run, running);
    page.say(transferSentence(trial));
    const Plot single = singlePlot(trial);
    page.show(single.x.categories.isEmpty() ? chunkedPlot(trial) : single);
    addFindings(page, trial, running);
    return page;
}

Page summaryPage(const Run &run)
{
    Page page;
    Texts sources;
    for (const Trial &trial : run.trials) {
        sources << sourceText(run, trial);
        page.say(trialTitle(trial), Heading);
        if (!trial.device.layers.empty())
            page.say(Text::tr("Calls went through %1. A layer can change any result.")
                         .arg(loaderText(trial.device)),
                     Notice);
        addNotices(page, run, trial, false);
        addAnswers(page, run, trial, false);
        addRemedy(page, run, trial);
        page.show(singlePlot(trial));
        page.show(chunkedPlot(trial));
        addLimitTable(page, trial);
        addBandwidth(page, trial);
        addTransfers(page, trial);
        addLatency(page, trial);
        addPaging(page, trial);
        addDiagnostics(page, trial);
        for (const Experiment *experiment : experimentsAbout(Topic::Own))
            addExperiment(page, trial, *experiment);
        page.say(gapsText(trial, {&Bandwidth::entry, &Transfer::entry, &Latency::entry,
                                  &Paging::entry, &ChunkCost::entry}),
                 Quiet);
        page.say(disturbanceText(trial.samples), Quiet);
        addFindings(page, trial, false);
    }
    addVariants(page, run, false);
    page.source = sources.join('\n');
    return page;
}

} // namespace clmemlab
