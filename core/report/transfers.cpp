#include "report/transfers.h"

#include "report/curves.h"
#include "report/outcomes.h"

#include <map>

namespace clmemlab {
namespace {

QString wayText(const Sample &sample)
{
    return Text::tr("%1 by %2").arg(kindText(sample.subject.kind), qText(sample.series));
}

// Where samples have the same `key`, only the fastest.
std::vector<Sample> fastestBy(const std::vector<Sample> &samples, const auto &key)
{
    std::map<decltype(key(Sample{})), Sample> fastest;
    for (const Sample &sample : samples)
        if (Sample &best = fastest.try_emplace(key(sample), sample).first->second;
            sample.value > best.value)
            best = sample;
    std::vector<Sample> result;
    result.reserve(fastest.size());
    for (const auto &[place, sample] : fastest)
        result.push_back(sample);
    return result;
}

// One for each kind, named after the route that wins at its largest size.
std::vector<Series> fastestCurves(const std::vector<Sample> &samples)
{
    const auto fastest =
        fastestBy(samples, [](const Sample &s) { return std::pair(s.subject.kind, s.size); });
    std::vector<Series> curves = curvesOf(fastest);
    for (Series &curve : curves)
        curve.name = Text::tr("%1, at the end by %2")
                         .arg(curve.name, curve.points.back().hover.section('\n', -1));
    return curves;
}

Table routeTable(const Trial &trial)
{
    Table table{.columns = {Text::tr("Transfer"), Text::tr("Size"), Text::tr("Upload"),
                            Text::tr("Download"), Text::tr("Round trip")},
                .numberColumns = {1, 2, 3, 4}};
    // At the largest size that all three have.
    std::map<QString, Bytes> sizes;
    const auto trips = measured(samplesOf(trial, "transfer", "round_trip"));
    for (const Sample &trip : trips)
        sizes[wayText(trip)] = trip.size.value_or(0_B);
    for (const Sample &trip : trips) {
        if (trip.size != sizes[wayText(trip)])
            continue;
        const auto oneWay = [&](const char *metric) {
            for (const Sample &sample : samplesOf(trial, "transfer", metric))
                if (sample.subject == trip.subject
                    && (sample.series == trip.series
                        || (sample.series == "map" && trip.series == "map-in-place"))
                    && (sample.size == trip.size || sample.reason == Reason::ZeroCopy))
                    return spreadText(sample);
            return QString();
        };
        table.rows << QStringList{wayText(trip), sizeText(trip.size.value_or(0_B)),
                                  oneWay("upload"), oneWay("download"), spreadText(trip)};
    }
    return table;
}

QString alignmentSentence(const Trial &trial)
{
    const auto alignments = measured(samplesOf(trial, "transfer", "zero_copy"));
    if (alignments.empty())
        return {};
    const auto copied = std::ranges::find(alignments, 0.0, &Sample::value);
    if (copied == alignments.begin())
        return Text::tr("A host pointer is copied, however it is aligned.");
    return Text::tr("A host pointer is zero-copy when it is aligned to %1 or more.")
        .arg(sizeText({std::prev(copied)->at.value_or(0)}));
}

} // namespace

QString transferSentence(const Trial &trial)
{
    const auto trips = measured(samplesOf(trial, "transfer", "round_trip"));
    const auto winners = fastestBy(trips, [](const Sample &sample) { return sample.size; });
    QStringList parts;
    for (const Sample &best : winners) {
        // The smallest, the largest and 1 MiB say it; the plot has the rest.
        if (&best != &winners.front() && &best != &winners.back() && best.size != 1_MiB)
            continue;
        // What a program does when nobody has thought about it.
        const Sample plain = *std::ranges::find(trips, best.size, &Sample::size);
        const QString size = sizeText(best.size.value_or(0_B));
        const double gain = best.value.value_or(0) / plain.value.value_or(1);
        const bool disturbed =
            best.steadiness == Steadiness::Disturbed || plain.steadiness == Steadiness::Disturbed;
        if (gain < (disturbed ? 1.5 : 1.1) || best.low <= plain.high)
            parts << Text::tr("at %1, nothing clearly beats %2 (%3)")
                         .arg(size, wayText(plain), valueText(plain));
        else
            parts << Text::tr("at %1, %2 is fastest (%3), %4 times %5")
                         .arg(size, wayText(best), valueText(best), numberText(gain),
                              wayText(plain));
    }
    return parts.isEmpty() ? QString() : Text::tr("For a round trip: %1.").arg(parts.join("; "));
}

void addTransfers(Page &page, const Trial &trial, const QString &kind)
{
    QStringList options{Text::tr("each kind, by its fastest route")};
    for (const Sample &sample : measured(samplesOf(trial, "transfer", "upload")))
        options << kindText(sample.subject.kind);
    options.removeDuplicates();
    if (options.size() == 1)
        return;
    const QString chosen = options.size() == 2
                               ? options.last()
                               : page.offer(Text::tr("Show the transfers of"), options, kind);

    const auto plot = [&](const char *metric, const QString &title, const QString &explanation) {
        auto samples = measured(samplesOf(trial, "transfer", metric));
        std::erase_if(samples, [&](const Sample &sample) {
            return chosen != options.first() && kindText(sample.subject.kind) != chosen;
        });
        const auto curves =
            chosen == options.first() ? fastestCurves(samples) : curvesOf(samples, wayText);
        page.show(Plot{Plot::Shape::Curves, title, explanation, sizeAxis(Text::tr("Size")),
                       rateAxis(), curves});
    };
    const QString zeroCopy = Text::tr("A map that moves no data is zero-copy, and has no curve.");
    plot("upload", Text::tr("Upload"), Text::tr("From the host to the device.") + ' ' + zeroCopy);
    plot("download", Text::tr("Download"),
         Text::tr("From the device to the host.") + ' ' + zeroCopy);
    plot("round_trip", Text::tr("Round trip"),
         Text::tr("The host writes the data, a kernel transforms it, and the host reads it."));
    page.show(routeTable(trial));
    page.say((alignmentSentence(trial) + '\n' + transferSentence(trial)).trimmed());
}

} // namespace clmemlab
