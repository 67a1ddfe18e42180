#include "report/files.h"

#include "model/runfile.h"
#include "report/language.h"
#include "report/outcomes.h"
#include "report/verdicts.h"

#include <QSaveFile>

namespace clmemlab {
namespace {

tl::unexpected<QString> cannotWrite(const QSaveFile &file)
{
    return failure(Text::tr("Cannot write %1: %2.").arg(file.fileName(), file.errorString()));
}

} // namespace

QByteArray toJson(const Run &run)
{
    const ForFile scope;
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
