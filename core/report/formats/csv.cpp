#include "report/formats/csv.h"

#include "analysis/digest.h"
#include "text/findings.h"
#include "text/outcomes.h"
#include "text/text.h"

#include <QRegularExpression>

namespace clmemlab {
namespace {

QString csvNumber(const std::optional<double> &number, Unit unit)
{
    if (!number)
        return {};
    return unit == Unit::Bytes || unit == Unit::Count ? QString::number(*number, 'f', 0)
                                                      : QString::number(*number, 'g', 6);
}

QString csvRow(const QString &prefix, const Sample &sample, const QString &status,
               const Text &detail)
{
    const QStringList cells{prefix,
                            csvText(qText(sample.subject.experiment)),
                            kindText(sample.subject.kind),
                            csvText(qText(sample.metric)),
                            csvText(qText(sample.series)),
                            sample.size ? QString::number(sample.size->count) : "",
                            sample.at ? QString::number(*sample.at) : "",
                            csvNumber(sample.value, sample.unit),
                            csvNumber(sample.low, sample.unit),
                            csvNumber(sample.high, sample.unit),
                            qText(nameOf(sample.unit)),
                            status,
                            csvText(detail.inFiles())};
    return cells.join(',') + "\r\n";
}

} // namespace

QString csvText(QString text)
{
    static const QRegularExpression formula(R"(^(\s*[=+\-@]|[\t\r]))");
    static const QRegularExpression needsQuotes(R"([",;\t\r\n])");
    if (text.contains(formula))
        text.prepend('\'');
    return text.contains(needsQuotes) ? '"' + text.replace('"', "\"\"") + '"' : text;
}

QByteArray toCsv(const Run &run)
{

    QString csv = "run,device,driver,variant,experiment,memory,metric,series,size_bytes,at,value,"
                  "low,high,unit,status,detail\r\n";
    for (const Trial &trial : run.trials) {
        const Device &device = trial.device;
        const QString prefix =
            QStringList{csvText(qText(run.label.empty() ? run.id : run.label)),
                        csvText(qText(device.name)), csvText(qText(device.driver)),
                        csvText(joined(trial.variant))}
                .join(',');
        for (const Sample &reported : reportedFigures(device))
            csv += csvRow(prefix, reported, "ok", {});
        // Only runs that know their loader have these, so an older run's rows stay as they were.
        const auto addName = [&](const Metric &metric, const std::string &name) {
            csv += csvRow(prefix, sampleOf(metric), "ok", qText(name));
        };
        if (!device.loader.empty()) {
            addName(catalogue::Reported::platform, device.platform);
            addName(catalogue::Reported::loader, device.loader);
        }
        for (const std::string &layer : device.layers)
            addName(catalogue::Reported::layer, layer);
        for (const Sample &sample : trial.samples)
            csv += csvRow(prefix, sample, qText(nameOf(sample.status)), detailText(trial, sample));
        for (const Finding &finding : findingsOf(trial)) {
            const Sample row{.subject = finding.subject,
                             .metric = "finding." + std::string(nameOf(finding.id)),
                             .value = finding.value,
                             .low = finding.low,
                             .high = finding.low ? finding.value : std::nullopt,
                             .unit = finding.unit};
            csv += csvRow(prefix, row, severityName(finding.id), findingSentence(trial, finding));
        }
    }
    return csv.toUtf8();
}

} // namespace clmemlab
