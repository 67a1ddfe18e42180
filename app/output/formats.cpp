#include "output/formats.h"

#include "output/picture.h"
#include "report/csv.h"
#include "report/files.h"
#include "report/overview.h"

#include <QFileInfo>
#include <QMap>

namespace clmemlab {
namespace {

QMap<QString, QByteArray (*)(const Page &)> pictureFormats()
{
    return {{"png", toPng}, {"svg", toSvg}, {"pdf", toPdf}};
}

QMap<QString, QByteArray (*)(const Run &)> dataFormats()
{
    return {{"json", toJson}, {"csv", toCsv}};
}

} // namespace

QString extensionOf(const QString &path)
{
    return QFileInfo(path).suffix().toLower();
}

bool isPicture(const QString &path)
{
    return pictureFormats().contains(extensionOf(path));
}

Result<void> checkExtension(const QString &path, const QStringList &extensions)
{
    if (extensions.contains(extensionOf(path)))
        return {};
    return failure(
        Text::tr("The name “%1” must end in one of .%2.").arg(path, extensions.join(", .")));
}

QStringList runExtensions()
{
    return dataFormats().keys() + pictureFormats().keys();
}

Result<void> saveRun(const Run &run, const QString &path)
{
    return checkExtension(path, runExtensions()).and_then([&] {
        return isPicture(path) ? savePicture(summaryPage(run), path)
                               : writeWhole(path, dataFormats().value(extensionOf(path))(run));
    });
}

Result<void> savePicture(const Page &page, const QString &path)
{
    return checkExtension(path, pictureFormats().keys()).and_then([&] {
        return writeWhole(path, pictureFormats().value(extensionOf(path))(page));
    });
}

} // namespace clmemlab
