#include "report/curves.h"

#include "text/outcomes.h"

namespace clmemlab {

Text valueText(const Sample &sample)
{
    if (sample.value && sample.steadiness == Steadiness::Disturbed)
        return Text::tr("%1 (disturbed)").arg(quantityText(*sample.value, sample.unit));
    if (sample.value)
        return quantityText(*sample.value, sample.unit);
    return sample.status == Status::Ok && sample.reason ? reasonText(*sample.reason)
                                                        : statusText(sample.status);
}

Text spreadText(const Sample &sample)
{
    if (!sample.value || !sample.low || !sample.high)
        return valueText(sample);
    return (sample.steadiness == Steadiness::Disturbed ? Text::tr("%1 (%2 to %3, disturbed)")
                                                       : Text::tr("%1 (%2 to %3)"))
        .arg(quantityText(*sample.value, sample.unit), numberText(*sample.low),
             numberText(*sample.high));
}

Text disturbanceText(const std::vector<Sample> &samples)
{
    if (std::ranges::count(samples, Steadiness::Disturbed, &Sample::steadiness) == 0)
        return {};
    return Text::tr(
        "A figure is disturbed when other programs were busy while it was timed, or when "
        "it changed from one turn to the next. Another run may give another figure.");
}

std::vector<Sample> measured(std::vector<Sample> samples,
                             const std::vector<std::string_view> &series)
{
    std::erase_if(samples, [&](const Sample &sample) {
        return !sample.value || (!series.empty() && std::ranges::count(series, sample.series) == 0);
    });
    return samples;
}

std::vector<Sample> ofKind(std::vector<Sample> samples, std::optional<MemoryKind> kind)
{
    std::erase_if(samples, [&](const Sample &sample) { return sample.subject.kind != kind; });
    return samples;
}

std::vector<MemoryKind> kindsOf(const std::vector<Sample> &samples)
{
    std::vector<MemoryKind> kinds;
    for (const Sample &sample : samples)
        if (const auto kind = sample.subject.kind; kind && std::ranges::count(kinds, *kind) == 0)
            kinds.push_back(*kind);
    return kinds;
}

MemoryKind offerKinds(Page &page, const Text &label, const std::vector<MemoryKind> &kinds,
                      const Text &wanted)
{
    if (kinds.size() < 2)
        return kinds.empty() ? MemoryKind::Buffer : kinds.front();
    Texts names;
    std::ranges::transform(kinds, std::back_inserter(names), kindText);
    return kinds.at(static_cast<std::size_t>(names.indexOf(page.offer(label, names, wanted))));
}

Text titleOf(const Metric &metric)
{
    return *metric.title == '\0' ? qText(metric.name) : Text::fromCatalogue(metric.title);
}

std::vector<Series> curvesOf(const std::vector<Sample> &samples,
                             const std::function<Text(const Sample &)> &nameOf, bool againstAt)
{

    std::vector<Series> curves;
    for (const Sample &sample : measured(samples)) {
        const Text name = nameOf ? nameOf(sample) : kindText(sample.subject.kind);
        auto curve = std::ranges::find(curves, name, &Series::name);
        if (curve == curves.end()) {
            const MemoryKind kind = sample.subject.kind.value_or(MemoryKind::Buffer);
            curve =
                curves.insert(curve, {name, nthLook(nameOf ? curves.size() : factsOf(kind).look)});
        }
        const Bytes x = againstAt ? Bytes{sample.at.value_or(0)} : sample.size.value_or(0_B);
        const Text value = sample.unit == Unit::Bytes
                               ? exactSizeText(wholeBytes(sample.value.value_or(0)))
                               : spreadText(sample);
        curve->points.push_back(
            {.x = x.real(),
             .y = sample.value.value_or(0),
             .low = sample.low,
             .high = sample.high,
             .hover = ((sample.unit == Unit::Ratio ? QString::number(x.count) : sizeText(x)) + ": "
                       + value + '\n' + qText(sample.series))
                          .trimmed(),
             .disturbed = sample.steadiness == Steadiness::Disturbed});
    }
    return curves;
}

std::optional<Sample> peakOf(const Trial &trial, const Metric &metric,
                             std::optional<MemoryKind> kind)
{
    const auto peaks = ofKind(measured(samplesOf(trial, metric, catalogue::Bandwidth::peak)), kind);
    return peaks.empty() ? std::nullopt : std::optional(peaks.front());
}

Axis sizeAxis(const Text &label, bool logarithmic)
{
    return {label, Unit::Bytes, logarithmic};
}

Axis rateAxis(bool logarithmic)
{
    return {Text::tr("Speed"), Unit::Rate, logarithmic};
}

Text gapsText(const Trial &trial, const std::vector<const Experiment *> &experiments)
{
    Texts lines;
    Texts missing;
    for (const Sample &sample : trial.samples) {
        if (sample.status == Status::Ok
            || std::ranges::count(experiments, sample.subject.experiment, &Experiment::name) == 0)
            continue;
        if (sample.reason == Reason::KindMissing)
            missing << kindText(sample.subject.kind);
        else
            lines << Text::tr("%1, %2: %3")
                         .arg(subjectText(sample.subject),
                              qText(sample.metric + ' ' + sample.series).trimmed(),
                              sample.cause || sample.reason ? detailText(trial, sample)
                                                            : valueText(sample));
    }
    missing.removeDuplicates();
    if (!missing.isEmpty())
        lines << Text::tr("The device does not offer %1.").arg(missing.join(", "));
    return lines.join('\n');
}

} // namespace clmemlab
