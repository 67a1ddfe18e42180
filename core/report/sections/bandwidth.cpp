#include "report/sections/bandwidth.h"

#include "report/curves.h"

#include "text/outcomes.h"

namespace clmemlab {
namespace {

using namespace catalogue;

constexpr std::array operations{&Bandwidth::read, &Bandwidth::write, &Bandwidth::copy};

std::vector<Sample> peaksOf(const Trial &trial, const Metric &metric)
{
    return measured(samplesOf(trial, metric, Bandwidth::peak));
}

Table peakTable(const Trial &trial)
{
    Table table{.columns = {Text::tr("Peak"), Text::tr("Working set"), Text::tr("Read"),
                            Text::tr("Write"), Text::tr("Copy")},
                .numberColumns = {1, 2, 3, 4}};
    for (const Sample &read : peaksOf(trial, Bandwidth::read)) {
        const Text size = sizeText(read.size.value_or(0_B));
        Texts row{kindText(read.subject.kind), read.reason == Reason::MayBeCached
                                                   ? Text::tr("%1, may be cached").arg(size)
                                                   : size};
        for (const Metric *operation : operations) {
            const auto peak = peakOf(trial, *operation, read.subject.kind);
            row << (peak ? spreadText(*peak) : Text());
        }
        table.rows << row;
    }
    return table;
}

Plot peakPlot(const Trial &trial)
{
    Plot plot{.shape = Plot::Shape::Bars,
              .title = Text::tr("Peak bandwidth"),
              .explanation = Text::tr("Kernels streaming through a large working set. A copy "
                                      "counts the bytes read and the bytes written."),
              .y = rateAxis()};
    for (const Metric *operation : operations) {
        Series bars{qText(operation->name), nthLook(plot.series.size())};
        for (const Sample &peak : peaksOf(trial, *operation)) {
            if (!plot.x.categories.contains(kindText(peak.subject.kind)))
                plot.x.categories << kindText(peak.subject.kind);
            const auto row =
                static_cast<double>(plot.x.categories.indexOf(kindText(peak.subject.kind)));
            bars.points.push_back({.x = row,
                                   .y = peak.value.value_or(0),
                                   .label = bars.name + ' ' + valueText(peak),
                                   .hover = spreadText(peak)});
        }
        plot.series.push_back(bars);
    }
    return plot;
}

} // namespace

Text peakSentence(const Trial &trial)
{
    for (const Sample &copy : peaksOf(trial, Bandwidth::copy)) {
        const auto text = [&](const Metric &operation) {
            return valueText(peakOf(trial, operation, copy.subject.kind).value_or(Sample{}));
        };
        const Text sentence =
            Text::tr("Kernels read %1 memory at %2, write it at %3 and copy it at %4.")
                .arg(kindText(copy.subject.kind), text(Bandwidth::read), text(Bandwidth::write),
                     text(Bandwidth::copy));
        return copy.reason == Reason::MayBeCached
                   ? sentence + ' '
                         + Text::tr("A working set of %1 may be in a cache.")
                               .arg(sizeText(copy.size.value_or(0_B)))
                   : sentence;
    }
    return {};
}

void addBandwidth(Page &page, const Trial &trial)
{
    page.show(peakTable(trial));
    if (measured(samplesOf(trial, Bandwidth::write, Bandwidth::sweep)).empty()) {
        page.show(peakPlot(trial));
        return;
    }
    const auto sweep = [&](const Metric &metric, const Text &explanation) {
        page.show(Plot{
            Plot::Shape::Curves, titleOf(metric), explanation, sizeAxis(Text::tr("Working set")),
            rateAxis(),
            curvesOf(measured(samplesOf(trial, metric), {Bandwidth::sweep, Bandwidth::peak}))});
    };
    sweep(Bandwidth::read,
          Text::tr(
              "Each step down is the end of a cache. Points are medians, and whiskers quartiles."));
    sweep(Bandwidth::write,
          Text::tr("The data is computed as it is written and does not compress, which bounds the "
                   "speed in a CPU's caches."));
    sweep(Bandwidth::copy,
          Text::tr("Half of the working set is copied to the other half. Bytes read and bytes "
                   "written both count."));
    page.show(Plot{Plot::Shape::Curves, Text::tr("Read along the largest allocation"),
                   Text::tr("A drop towards the end means that its tail is in slower memory."),
                   sizeAxis(Text::tr("Offset"), false), rateAxis(),
                   curvesOf(samplesOf(trial, Bandwidth::read, Bandwidth::along), {}, true)});
}

void addLatency(Page &page, const Trial &trial)
{
    const auto curves = curvesOf(samplesOf(trial, Latency::latency));
    if (curves.empty())
        return;
    const auto samples = measured(samplesOf(trial, Latency::latency));
    const Sample &least = samples.front();
    const Sample &most = samples.at(curves.front().points.size() - 1);
    page.say(Text::tr("A dependent load from %1 memory takes %2 within %3, and %4 within %5.")
                 .arg(curves.front().name, valueText(least), sizeText(least.size.value_or(0_B)),
                      valueText(most), sizeText(most.size.value_or(0_B))));
    page.show(Plot{Plot::Shape::Curves,
                   titleOf(Latency::latency),
                   Text::tr("One work-item follows a chain in random order, so each load waits for "
                            "the one before."),
                   sizeAxis(Text::tr("Working set")),
                   {Text::tr("Time for a load"), Unit::Nanoseconds, true},
                   curves});
}

Page bandwidthPage(const Trial &trial)
{
    Page page;
    page.say(peakSentence(trial), Paragraph::Tone::Lead);
    addBandwidth(page, trial);

    addLatency(page, trial);
    if (!page.blocks.empty())
        page.say(disturbanceText(trial.samples), Paragraph::Tone::Quiet);
    page.say(gapsText(trial, experimentsAbout(Topic::Bandwidth)), Paragraph::Tone::Quiet);
    return page;
}

} // namespace clmemlab
