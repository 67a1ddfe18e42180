#include "control/library/load.h"

#include "control/library/clinfo.h"
#include "control/library/journal.h"
#include "model/runfile.h"
#include "text/text.h"

#include <QDir>
#include <QFile>
#include <QTextStream>

namespace clmemlab {

namespace {

constexpr QLatin1StringView referencePrefix("reference:");

Text explain(const RunFileError &error)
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
                           : Text(file.errorString()));
    const auto limit = static_cast<qint64>(largestRunFile.count);
    QByteArray content =
        file.size() > limit ? QByteArray() : file.read(file.size() > 0 ? file.size() : limit + 1);
    if (std::max<qint64>(file.size(), content.size()) > limit)
        return failure(Text::tr("a run file is at most %1").arg(sizeText(largestRunFile)));
    return content;
}

std::string_view viewOf(const QByteArray &content)
{
    return {content.constData(), static_cast<std::size_t>(content.size())};
}

Result<Run> runInJournal(const QByteArray &content)
{
    return readJournal(viewOf(content)).map_error([](const RunFileError &error) {
        return (error.kind == RunFileError::Kind::Foreign ? Text::tr("it is not a journal")
                                                          : explain(error))
            .onScreen();
    });
}

Run importedRun(const Listed &listed)
{
    Run run{.id = "clinfo", .origin = "clinfo", .program = CLMEMLAB_VERSION, .complete = true};
    for (const Device &device : listed.devices)
        run.trials.push_back({.device = device});
    if (!listed.leftOut.isEmpty())
        run.note = Text::tr("Left out, because their sizes are missing or cannot be read: %1.")
                       .arg(listed.leftOut.join(", "))
                       .inFiles()
                       .toStdString();
    return run;
}

Result<Run> runIn(const QByteArray &content)
{
    auto run = readRunFile(viewOf(content));
    if (run)
        return std::move(*run);
    if (auto journal = readJournal(viewOf(content)))
        return std::move(*journal);
    if (content.contains("clmemlab-run"))
        return failure(explain(run.error()));
    const Listed listed = readClinfo(QTextStream(content).readAll());
    if (!listed.devices.empty())
        return importedRun(listed);
    if (listed.hasNoPlatform)
        return failure(Text::tr("clinfo found no platform, so it lists no device"));
    if (!listed.leftOut.isEmpty())
        return failure(Text::tr("the global or the maximum size of %1 is missing, cut off or in a "
                                "unit that is not known")
                           .arg(listed.leftOut.first()));
    if (run.error().kind == RunFileError::Kind::NotJson && !content.trimmed().startsWith('{'))
        return failure(Text::tr("it is not a clmemlab run in UTF-8, nor clinfo's output with a "
                                "device's global and maximum size"));
    return failure(explain(run.error()));
}

Result<Run> withPath(const QString &path, Result<Run> run)
{
    return std::move(run).map_error([&](const QString &why) {
        return Text::tr("Cannot open %1: %2.").arg(path, why).onScreen();
    });
}

} // namespace

Result<Run> loadRun(const QString &path)
{
    auto run = contentOf(path).and_then(path.endsWith(journalSuffix) ? runInJournal : runIn);
    if (run && run->trials.empty())
        run = failure(Text::tr("it holds no device"));
    return withPath(path, std::move(run));
}

Result<Run> replayJournal(const QString &path)
{
    return withPath(path, contentOf(path).and_then(runInJournal));
}

QStringList referencePaths()
{
    QStringList paths;
    for (const QFileInfo &file : QDir(":/references").entryInfoList())
        paths << referencePrefix + file.baseName();
    return paths;
}

} // namespace clmemlab
