#include "library/load.h"

#include "library/clinfo.h"
#include "library/journal.h"
#include "model/runfile.h"

#include <QDir>
#include <QFile>
#include <QTextStream>

namespace clmemlab {

namespace {

constexpr QLatin1StringView referencePrefix("reference:");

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

Result<QByteArray> contentOf(const QString &path)
{
    QFile file(path.startsWith(referencePrefix)
                   ? ":/references/" + path.mid(referencePrefix.size()) + ".json"
                   : path);
    if (!file.open(QIODevice::ReadOnly))
        return failure(path.startsWith(referencePrefix)
                           ? Text::tr("the references are %1").arg(referencePaths().join(", "))
                           : file.errorString());
    const auto limit = static_cast<qint64>(largestRunFile.count);
    QByteArray content =
        file.size() > limit ? QByteArray() : file.read(file.size() > 0 ? file.size() : limit + 1);
    if (std::max<qint64>(file.size(), content.size()) > limit)
        return failure(Text::tr("a run file is at most %1").arg(sizeText(largestRunFile)));
    return content;
}

Result<Run> runIn(const QByteArray &content)
{
    auto run = readRunFile({content.constData(), static_cast<std::size_t>(content.size())});
    if (run)
        return std::move(*run);
    if (!content.contains("clmemlab-run")) {
        if (auto devices = readClinfo(QTextStream(content).readAll()); !devices.empty()) {
            Run imported{
                .id = "clinfo", .origin = "clinfo", .program = CLMEMLAB_VERSION, .complete = true};
            for (Device &device : devices)
                imported.trials.push_back({.device = std::move(device)});
            return imported;
        }
        if (run.error().kind == RunFileError::Kind::NotJson && !content.trimmed().startsWith('{'))
            return failure(Text::tr("it is not a clmemlab run in UTF-8, nor clinfo's output with a "
                                    "device's global and maximum size"));
    }
    return failure(explain(run.error()));
}

} // namespace

Result<Run> loadRun(const QString &path)
{
    return contentOf(path)
        .and_then(path.endsWith(journalSuffix) ? replayJournal : runIn)
        .and_then([](Run &&run) {
            return run.trials.empty() ? failure(Text::tr("it holds no device"))
                                      : Result<Run>(std::move(run));
        })
        .map_error(
            [&](const QString &why) { return Text::tr("Cannot open %1: %2.").arg(path, why); });
}

QStringList referencePaths()
{
    QStringList paths;
    for (const QFileInfo &file : QDir(":/references").entryInfoList())
        paths << referencePrefix + file.baseName();
    return paths;
}

} // namespace clmemlab
