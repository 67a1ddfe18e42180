#include "report/sections/transfers.h"

#include "report/curves.h"
#include "report/sections/moving.h"
#include "text/outcomes.h"

#include <map>

namespace clmemlab {
namespace {

using namespace catalogue;

Text wayText(const Sample &sample)
{
    return routeText(sample.subject.kind.value_or(MemoryKind::Buffer), sample.series);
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

Tile transferTile(const Trial &trial)
{
    const auto best = [&](const Metric &metric) {
        std::vector<Sample> rates = measured(samplesOf(trial, metric));
        const Bytes largest =
            rates.empty() ? 0_B : std::ranges::max(rates, {}, &Sample::size).size.value_or(0_B);
        std::erase_if(rates, [&](const Sample &rate) { return rate.size != largest; });
        return rates.empty()
                   ? Text()
                   : quantityText(std::ranges::max(rates, {}, &Sample::value).value.value_or(0),
                                  Unit::Rate);
    };
    const Text download = best(Transfer::download);
    return {Text::tr("Best upload"), best(Transfer::upload),
            download.isEmpty() ? Text() : Text::tr("download %1").arg(download)};
}

void addTransfers(Page &page, const Trial &trial, Bytes moved, const Text &kind)
{
    addMoving(page, trial, moved);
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
        const auto curves = only ? curvesOf(ofKind(samples, only), wayText)
                                 : curvesOf(fastestBy(samples, [](const Sample &sample) {
                                       return std::pair(sample.subject.kind, sample.size);
                                   }));
        page.show(Plot{Plot::Shape::Curves, titleOf(metric), explanation,
                       sizeAxis(Text::tr("Size")), rateAxis(), curves});
    };
    const Text zeroCopy = Text::tr("A map that moves no data is zero-copy, and has no curve.");
    plot(Transfer::upload, Text::tr("From the host to the device.") + ' ' + zeroCopy);
    plot(Transfer::download, Text::tr("From the device to the host.") + ' ' + zeroCopy);
    plot(Transfer::roundTrip,
         Text::tr("The host writes the data, a kernel transforms it, and the host reads it."));
    page.say(alignmentSentence(trial));
}

Page transfersPage(const Trial &trial, Bytes moved, const Text &kind)
{
    Page page;
    addTransfers(page, trial, moved, kind);
    page.say(gapsText(trial, {&Transfer::entry}), Paragraph::Tone::Quiet);
    return page;
}

} // namespace clmemlab
