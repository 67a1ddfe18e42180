#include "inspect/filejobs.h"

#include <QFile>
#include <QFileInfo>
#include <QTemporaryDir>
#include <QTextStream>
#include <filesystem>

namespace clmemlab {
namespace {

QString cannotSave(const QString &path, const QString &why)
{
    return Text::tr("Cannot write %1: %2").arg(path, why).onScreen();
}

Result<void> openRegular(QFile &file)
{
    const QFileInfo info(file);
    if (info.exists() && !info.isFile())
        return failure(Text::tr("Cannot open %1: %2.")
                           .arg(file.fileName(), Text::tr("it is not a regular file")));
    if (!file.open(QIODevice::ReadOnly))
        return failure(Text::tr("Cannot open %1: %2.").arg(file.fileName(), file.errorString()));
    return {};
}

} // namespace

Result<Load> loadRequest(const QString &path, Bytes offset, Bytes regionSize)
{
    QFile file(path);
    return openRegular(file).and_then([&]() -> Result<Load> {
        const Range range{offset, {static_cast<std::uint64_t>(file.size())}};
        if (range.end() > regionSize)
            return failure(Text::tr("%1 has %2 and does not fit at offset %3: the region has %4.")
                               .arg(path, exactSizeText(range.size), QString::number(offset.count),
                                    exactSizeText(regionSize)));
        return Load{range, QFileInfo(file).filesystemAbsoluteFilePath()};
    });
}

std::uint64_t saveRange(LiveRegion &region, Range range, const QString &path, QObject *context,
                        const Session::Handler &handler)
{
    // Beside the file, so that a rename finishes it, and removed whatever becomes of the worker.
    const QFileInfo asked(path);
    const QFileInfo target(asked.isSymLink() ? asked.symLinkTarget() : asked.absoluteFilePath());
    const auto folder = std::make_shared<QTemporaryDir>(target.path() + "/.clmemlab-XXXXXX");
    const std::filesystem::path part =
        folder->isValid() ? folder->filePath("part").toStdString() : "";

    return region.perform(Save{range, part}, context, [=](const Session::Answer &answer) {
        std::error_code error;
        if (answer)
            std::filesystem::rename(part, target.filesystemFilePath(), error);
        const QString why = !folder->isValid() ? folder->errorString()
                            : !answer          ? answer.error()
                                               : qText(error.message()) + '.';
        folder->remove();
        handler(answer && !error ? answer : failure(cannotSave(path, why)));
    });
}

Result<QString> readSourceFile(const QString &path)
{
    constexpr Bytes largest = 1_MiB;
    QFile file(path);
    return openRegular(file).and_then([&]() -> Result<QString> {
        if (std::cmp_greater(file.size(), largest.count))
            return failure(
                Text::tr("Cannot open %1: %2.")
                    .arg(path, Text::tr("a source file is at most %1").arg(sizeText(largest))));
        return QTextStream(&file).readAll();
    });
}

} // namespace clmemlab
