#include "report/sections/generic.h"

#include "report/curves.h"
#include "text/outcomes.h"

namespace clmemlab {
namespace {

Text lineName(const Sample &sample)
{
    return (kindText(sample.subject.kind) + ' ' + qText(sample.series)).trimmed();
}

Plot plotOf(const Metric &metric, const std::vector<Sample> &samples)
{
    Plot plot{.title = titleOf(metric), .y = {titleOf(metric), metric.unit}};
    if (metric.plot == MetricPlot::CurvesBySize) {
        plot.shape = Plot::Shape::Curves;
        plot.x = sizeAxis(Text::tr("Size"));
        plot.series = curvesOf(samples, lineName);
        return plot;
    }
    Series &bars = plot.series.emplace_back(Series{titleOf(metric)});
    for (const Sample &sample : samples) {
        bars.points.push_back({.x = static_cast<double>(plot.x.categories.size()),
                               .y = sample.value.value_or(0),
                               .label = valueText(sample),
                               .hover = spreadText(sample)});
        plot.x.categories << lineName(sample);
    }
    return plot;
}

} // namespace

void addExperiment(Page &page, const Trial &trial, const Experiment &experiment)
{
    if (std::ranges::count(trial.samples, experiment.name,
                           [](const Sample &sample) { return sample.subject.experiment; })
        == 0)
        return;
    page.say(Text::fromCatalogue(experiment.title), Paragraph::Tone::Heading);
    Table table{
        .columns = {Text::tr("Figure"), Text::tr("Memory"), Text::tr("Size"), Text::tr("Result")},
        .numberColumns = {2, 3}};
    for (const Metric *metric : experiment.metrics) {
        const std::vector<Sample> samples = measured(samplesOf(trial, *metric));
        if (metric->plot != MetricPlot::None)
            page.show(plotOf(*metric, samples));
        for (const Sample &sample : samples)
            table.rows << Texts{titleOf(*metric), lineName(sample),
                                sample.size ? sizeText(*sample.size) : Text(), spreadText(sample)};
    }
    page.show(table);
    page.say(gapsText(trial, {&experiment}), Paragraph::Tone::Quiet);
}

} // namespace clmemlab
