#include "report/files.h"

#include "model/runfile.h"
#include "report/outcomes.h"
#include "report/verdicts.h"

#include <QSaveFile>

namespace clmemlab {
namespace {

QString explain(const RunFileError &error)
{
    const QString detail = qText(error.detail).left(200);
    switch (error.kind) {
    case RunFileError::Kind::NotJson:
        return Text::tr("it is cut short, or is not JSON in UTF-8 (%1)").arg(detail);
    case RunFileError::Kind::Foreign: return Text::tr("it is JSON, but not a clmemlab run");
    case RunFileError::Kind::Newer:
        return Text::tr("it has format version %1, and needs a newer clmemlab").arg(detail);
    case RunFileError::Kind::Damaged: return Text::tr("it is damaged: %1").arg(detail);
    }
    return {};
}

tl::unexpected<QString> cannotWrite(const QSaveFile &file)
{
    return failure(Text::tr("Cannot write %1: %2.").arg(file.fileName(), file.errorString()));
}

} // namespace

QByteArray toJson(const Run &run)
{
    WordedFindings worded;
    for (const Trial &trial : run.trials)
        for (const Finding &finding : findingsOf(trial))
            worded.push_back({{"id", std::string(nameOf(finding.id))},
                              {"status", severityName(finding.id).toStdString()},
                              {"device", trial.device.name},
                              {"memory", kindText(finding.subject.kind).toStdString()},
                              {"sentence", findingSentence(trial, finding).toStdString()},
                              {"advice", findingAdvice(finding.id).toStdString()}});
    return QByteArray::fromStdString(toRunFile(run, worded));
}

Result<Run> loadRun(const QString &path)
{
    const auto cannotOpen = [&](const QString &why) {
        return Text::tr("Cannot open %1: %2.").arg(path, why);
    };
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return failure(cannotOpen(file.errorString()));
    const auto limit = static_cast<qint64>(largestRunFile.count);
    const QByteArray json = file.size() > limit ? QByteArray() : file.read(limit + 1);
    if (std::max<qint64>(file.size(), json.size()) > limit)
        return failure(
            cannotOpen(Text::tr("a run file is at most %1").arg(sizeText(largestRunFile))));
    return readRunFile({json.constData(), static_cast<std::size_t>(json.size())})
        .map_error([&](const RunFileError &error) { return cannotOpen(explain(error)); });
}

Result<void> writeWhole(const QString &path, const std::function<void(QIODevice &)> &write)
{
    QSaveFile file(path);
    if (!file.open(QIODevice::WriteOnly))
        return cannotWrite(file);
    write(file);
    // Flushed first, so that a full disk shows before the old file is replaced.
    if (file.error() != QFile::NoError || !file.flush() || !file.commit())
        return cannotWrite(file);
    return {};
}

Result<void> writeWhole(const QString &path, const QByteArray &content)
{
    return writeWhole(path, [&](QIODevice &file) { file.write(content); });
}

Result<void> checkWritable(const QString &path)
{
    QSaveFile file(path);
    if (!file.open(QIODevice::WriteOnly))
        return cannotWrite(file);
    return {};
}

} // namespace clmemlab
