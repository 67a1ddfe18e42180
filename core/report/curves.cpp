#include "report/curves.h"

#include "report/outcomes.h"

namespace clmemlab {

QString valueText(const Sample &sample)
{
    if (sample.value && sample.steadiness == Steadiness::Disturbed)
        return Text::tr("%1 (disturbed)").arg(quantityText(*sample.value, sample.unit));
    if (sample.value)
        return quantityText(*sample.value, sample.unit);
    return sample.status == Status::Ok && sample.reason ? reasonText(*sample.reason)
                                                        : qText(nameOf(sample.status));
}

QString spreadText(const Sample &sample)
{
    if (!sample.value || !sample.low || !sample.high)
        return valueText(sample);
    return (sample.steadiness == Steadiness::Disturbed ? Text::tr("%1 (%2 to %3, disturbed)")
                                                       : Text::tr("%1 (%2 to %3)"))
        .arg(quantityText(*sample.value, sample.unit), numberText(*sample.low),
             numberText(*sample.high));
}

QString disturbanceText(const std::vector<Sample> &samples)
{
    if (std::ranges::count(samples, Steadiness::Disturbed, &Sample::steadiness) == 0)
        return {};
    return Text::tr(
        "A figure is disturbed when other programs were busy while it was timed, or when "
        "it changed from one turn to the next. Another run may give another figure.");
}

std::vector<Sample> measured(std::vector<Sample> samples, const QStringList &series)
{
    std::erase_if(samples, [&](const Sample &sample) {
        return !sample.value || (!series.isEmpty() && !series.contains(qText(sample.series)));
    });
    return samples;
}

std::vector<Series> curvesOf(const std::vector<Sample> &samples,
                             const std::function<QString(const Sample &)> &nameOf, bool againstAt)
{
    constexpr std::size_t looks = 6;
    std::vector<Series> curves;
    for (const Sample &sample : measured(samples)) {
        const QString name = nameOf ? nameOf(sample) : kindText(sample.subject.kind);
        auto curve = std::ranges::find(curves, name, &Series::name);
        if (curve == curves.end()) {
            const auto look =
                nameOf ? curves.size() % looks
                       : static_cast<std::size_t>(sample.subject.kind.value_or(MemoryKind::Buffer));
            curve = curves.insert(curve, {name, static_cast<Look>(look)});
        }
        const Bytes x = againstAt ? Bytes{sample.at.value_or(0)} : sample.size.value_or(0_B);
        const QString value = sample.unit == Unit::Bytes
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

Axis sizeAxis(const QString &label, bool logarithmic)
{
    return {label, Unit::Bytes, logarithmic};
}

Axis rateAxis(bool logarithmic)
{
    return {Text::tr("Speed"), Unit::Rate, logarithmic};
}

QString gapsText(const Trial &trial, const QStringList &experiments)
{
    QStringList lines;
    QStringList missing;
    for (const Sample &sample : trial.samples) {
        if (sample.status == Status::Ok || !experiments.contains(qText(sample.subject.experiment)))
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
