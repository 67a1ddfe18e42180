#include "report/bandwidth.h"

#include "report/curves.h"
#include "report/outcomes.h"
#include "report/transfers.h"

namespace clmemlab {
namespace {

constexpr std::array operations{"read", "write", "copy"};

std::optional<Sample> peakOf(const Trial &trial, const char *metric,
                             const std::optional<MemoryKind> &kind)
{
    for (const Sample &peak : measured(samplesOf(trial, "bandwidth", metric), {"peak"}))
        if (peak.subject.kind == kind)
            return peak;
    return std::nullopt;
}

Table peakTable(const Trial &trial)
{
    Table table{.columns = {Text::tr("Peak"), Text::tr("Working set"), Text::tr("Read"),
                            Text::tr("Write"), Text::tr("Copy")},
                .numberColumns = {1, 2, 3, 4}};
    for (const Sample &read : measured(samplesOf(trial, "bandwidth", "read"), {"peak"})) {
        const QString size = sizeText(read.size.value_or(0_B));
        QStringList row{kindText(read.subject.kind), read.reason == Reason::MayBeCached
                                                         ? Text::tr("%1, may be cached").arg(size)
                                                         : size};
        for (const char *operation : operations) {
            const auto peak = peakOf(trial, operation, read.subject.kind);
            row << (peak ? spreadText(*peak) : QString());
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
    for (const char *operation : operations) {
        Series bars{operation, static_cast<Look>(plot.series.size())};
        for (const Sample &peak : measured(samplesOf(trial, "bandwidth", operation), {"peak"})) {
            if (!plot.x.categories.contains(kindText(peak.subject.kind)))
                plot.x.categories << kindText(peak.subject.kind);
            const auto row =
                static_cast<double>(plot.x.categories.indexOf(kindText(peak.subject.kind)));
            bars.points.push_back({.x = row,
                                   .y = peak.value.value_or(0),
                                   .label = operation + (' ' + valueText(peak)),
                                   .hover = spreadText(peak)});
        }
        plot.series.push_back(bars);
    }
    return plot;
}

} // namespace

QString peakSentence(const Trial &trial)
{
    for (const Sample &copy : measured(samplesOf(trial, "bandwidth", "copy"), {"peak"})) {
        const auto text = [&](const char *operation) {
            return valueText(peakOf(trial, operation, copy.subject.kind).value_or(Sample{}));
        };
        const QString sentence =
            Text::tr("Kernels read %1 memory at %2, write it at %3 and copy it at %4.")
                .arg(kindText(copy.subject.kind), text("read"), text("write"), text("copy"));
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
    if (measured(samplesOf(trial, "bandwidth", "write"), {"sweep"}).empty()) {
        page.show(peakPlot(trial));
        return;
    }
    const auto sweep = [&](const char *metric, const QString &title, const QString &explanation) {
        page.show(Plot{
            Plot::Shape::Curves, title, explanation, sizeAxis(Text::tr("Working set")), rateAxis(),
            curvesOf(measured(samplesOf(trial, "bandwidth", metric), {"sweep", "peak"}))});
    };
    sweep("read", Text::tr("Kernel read"),
          Text::tr(
              "Each step down is the end of a cache. Points are medians, and whiskers quartiles."));
    sweep("write", Text::tr("Kernel write"),
          Text::tr("The data is computed as it is written and does not compress, which bounds the "
                   "speed in a CPU's caches."));
    sweep("copy", Text::tr("Kernel copy"),
          Text::tr("Half of the working set is copied to the other half. Bytes read and bytes "
                   "written both count."));
    page.show(Plot{Plot::Shape::Curves, Text::tr("Read along the largest allocation"),
                   Text::tr("A drop towards the end means that its tail is in slower memory."),
                   sizeAxis(Text::tr("Offset"), false), rateAxis(),
                   curvesOf(measured(samplesOf(trial, "bandwidth", "read"), {"along"}), {}, true)});
}

void addLatency(Page &page, const Trial &trial)
{
    const auto curves = curvesOf(samplesOf(trial, "latency", "latency"));
    if (curves.empty())
        return;
    const auto samples = measured(samplesOf(trial, "latency", "latency"));
    const Sample &least = samples.front();
    const Sample &most = samples.at(curves.front().points.size() - 1);
    page.say(Text::tr("A dependent load from %1 memory takes %2 within %3, and %4 within %5.")
                 .arg(curves.front().name, valueText(least), sizeText(least.size.value_or(0_B)),
                      valueText(most), sizeText(most.size.value_or(0_B))));
    page.show(Plot{Plot::Shape::Curves,
                   Text::tr("Latency"),
                   Text::tr("One work-item follows a chain in random order, so each load waits for "
                            "the one before."),
                   sizeAxis(Text::tr("Working set")),
                   {Text::tr("Time for a load"), Unit::Nanoseconds, true},
                   curves});
}

Page bandwidthPage(const Trial &trial, const QString &kind)
{
    Page page;
    page.say(peakSentence(trial), Paragraph::Tone::Lead);
    addBandwidth(page, trial);
    addTransfers(page, trial, kind);
    addLatency(page, trial);
    page.say(disturbanceText(trial.samples), Paragraph::Tone::Quiet);
    page.say(gapsText(trial, {"bandwidth", "transfer", "latency"}), Paragraph::Tone::Quiet);
    return page;
}

} // namespace clmemlab
