#include "control/files.h"

#include "host/files.h"
#include "model/runfile.h"
#include "text/findings.h"
#include "text/outcomes.h"

#include <QFileInfo>
#include <QSaveFile>

namespace clmemlab {
namespace {

tl::unexpected<QString> cannotWrite(const QSaveFile &file, std::error_code error = {})
{
    return failure(Text::tr("Cannot write %1: %2.")
                       .arg(file.fileName(), error ? qText(error.message()) : file.errorString()));
}

// A pipe or a device would be replaced by a file, and its reader get nothing.
Result<void> open(QSaveFile &file)
{
    if (const QFileInfo there(file.fileName()); there.exists() && !there.isFile())
        return failure(Text::tr("Cannot write %1: %2.")
                           .arg(file.fileName(), Text::tr("it is not a regular file")));
    if (!file.open(QIODevice::WriteOnly))
        return cannotWrite(file);
    return {};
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
                              {"sentence", findingSentence(trial, finding).inFiles().toStdString()},
                              {"advice", findingAdvice(trial, finding).inFiles().toStdString()}});
    return QByteArray::fromStdString(toRunFile(run, worded));
}

Result<void> writeWhole(const QString &path, const std::function<void(const Append &)> &write)
{
    QSaveFile file(path);
    if (auto opened = open(file); !opened)
        return opened;
    std::error_code error;
    write([&](const QByteArray &bytes) {
        if (!error)
            error = writeAll(file.handle(),
                             {bytes.constData(), static_cast<std::size_t>(bytes.size())});
        return !error;
    });
    // Over a network, a full disk or quota shows only now.
    if (!error)
        error = syncToDisk(file.handle());
    if (error || !file.commit())
        return cannotWrite(file, error);
    return {};
}

Result<void> writeWhole(const QString &path, const QByteArray &content)
{
    return writeWhole(path, [&](const Append &append) { append(content); });
}

bool isSameFile(const QString &one, const QString &other)
{
    std::error_code missing;
    return std::filesystem::equivalent(one.toStdString(), other.toStdString(), missing);
}

Result<void> checkWritable(const QString &path)
{
    QSaveFile file(path);
    return open(file);
}

} // namespace clmemlab
