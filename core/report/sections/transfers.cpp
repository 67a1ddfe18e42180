#include "report/sections/transfers.h"

#include "report/curves.h"
#include "text/outcomes.h"

#include <map>

namespace clmemlab {
namespace {

using namespace catalogue;

Text wayText(const Sample &sample)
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
    std::vector<Series> curves;
    for (const MemoryKind kind : kindsOf(fastest)) {
        const auto own = ofKind(fastest, kind);
        Series &curve = curves.emplace_back(curvesOf(own).front());
        curve.name = Text::tr("%1, at the end by %2").arg(curve.name, qText(own.back().series));
    }
    return curves;
}

Table routeTable(const Trial &trial)
{
    Table table{.columns = {Text::tr("Transfer"), Text::tr("Size"), titleOf(Transfer::upload),
                            titleOf(Transfer::download), titleOf(Transfer::roundTrip)},
                .numberColumns = {1, 2, 3, 4}};
    // At the largest size that all three have.
    std::map<std::pair<std::optional<MemoryKind>, std::string>, Bytes> sizes;
    const auto trips = measured(samplesOf(trial, Transfer::roundTrip));
    for (const Sample &trip : trips)
        sizes[{trip.subject.kind, trip.series}] = trip.size.value_or(0_B);
    for (const Sample &trip : trips) {
        if (trip.size != sizes[{trip.subject.kind, trip.series}])
            continue;
        const auto oneWay = [&](const Metric &metric) {
            for (const Sample &sample : samplesOf(trial, metric))
                if (sample.subject == trip.subject
                    && (sample.series == trip.series
                        || (sample.series == Transfer::map && trip.series == Transfer::mapInPlace))
                    && (sample.size == trip.size || sample.reason == Reason::ZeroCopy))
                    return spreadText(sample);
            return Text();
        };
        table.rows << Texts{wayText(trip), sizeText(trip.size.value_or(0_B)),
                            oneWay(Transfer::upload), oneWay(Transfer::download), spreadText(trip)};
    }
    return table;
}

Text alignmentSentence(const Trial &trial)
{
    const auto alignments = measured(samplesOf(trial, Transfer::zeroCopy));
    if (alignments.empty())
        return {};
    const auto copied = std::ranges::find(alignments, 0.0, &Sample::value);
    if (copied == alignments.begin())
        return Text::tr("A host pointer is copied, however it is aligned.");
    return Text::tr("A host pointer is zero-copy when it is aligned to %1 or more.")
        .arg(sizeText({std::prev(copied)->at.value_or(0)}));
}

} // namespace

Text transferSentence(const Trial &trial)
{
    const auto trips = measured(samplesOf(trial, Transfer::roundTrip));
    const auto winners = fastestBy(trips, [](const Sample &sample) { return sample.size; });
    Texts parts;
    for (const Sample &best : winners) {
        // The smallest, the largest and 1 MiB say it; the plot has the rest.
        if (&best != &winners.front() && &best != &winners.back() && best.size != 1_MiB)
            continue;
        // What a program does when nobody has thought about it.
        const Sample plain = *std::ranges::find(trips, best.size, &Sample::size);
        const Text size = sizeText(best.size.value_or(0_B));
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
    return parts.isEmpty() ? Text() : Text::tr("For a round trip: %1.").arg(parts.join("; "));
}

void addTransfers(Page &page, const Trial &trial, const Text &kind)
{
    // A broken call leaves a kind with only some of its routes.
    std::vector<Sample> rates;
    for (const Metric *metric : {&Transfer::upload, &Transfer::download, &Transfer::roundTrip})
        std::ranges::copy(measured(samplesOf(trial, *metric)), std::back_inserter(rates));
    const auto kinds = kindsOf(rates);
    if (kinds.empty())
        return;
    std::optional<MemoryKind> only = kinds.front();
    if (kinds.size() > 1) {
        Texts options{Text::tr("each kind, by its fastest route")};
        std::ranges::transform(kinds, std::back_inserter(options), kindText);
        const auto place = static_cast<std::size_t>(
            options.indexOf(page.offer(Text::tr("Show the transfers of"), options, kind)));
        only = place == 0 ? std::nullopt : std::optional(kinds.at(place - 1));
    }

    const auto plot = [&](const Metric &metric, const Text &explanation) {
        const auto samples = measured(samplesOf(trial, metric));
        const auto curves =
            only ? curvesOf(ofKind(samples, only), wayText) : fastestCurves(samples);
        page.show(Plot{Plot::Shape::Curves, titleOf(metric), explanation,
                       sizeAxis(Text::tr("Size")), rateAxis(), curves});
    };
    const Text zeroCopy = Text::tr("A map that moves no data is zero-copy, and has no curve.");
    plot(Transfer::upload, Text::tr("From the host to the device.") + ' ' + zeroCopy);
    plot(Transfer::download, Text::tr("From the device to the host.") + ' ' + zeroCopy);
    plot(Transfer::roundTrip,
         Text::tr("The host writes the data, a kernel transforms it, and the host reads it."));
    page.show(routeTable(trial));
    page.say((alignmentSentence(trial) + '\n' + transferSentence(trial)).trimmed());
}

} // namespace clmemlab
