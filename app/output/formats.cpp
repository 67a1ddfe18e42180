#include "output/formats.h"

#include "control/files.h"
#include "control/identity.h"
#include "output/picture.h"
#include "report/formats/csv.h"
#include "report/formats/markdown.h"
#include "report/formats/reproducer/reproducer.h"
#include "report/overview.h"
#include "text/text.h"

#include <QFileInfo>
#include <QMap>

namespace clmemlab {
namespace {

QMap<QString, QByteArray (*)(const Page &)> pictureFormats()
{
    return {{"png", toPng}, {"svg", toSvg}, {"pdf", toPdf}};
}

QMap<QString, std::function<Result<QByteArray>(const Run &)>> dataFormats()
{
    return {{"json", toJson},
            {"csv", toCsv},
            {"md", [](const Run &run) { return markdownReport(anonymous(run)).toUtf8(); }},
            {"c",
             [](const Run &run) {
                 return reproducerOf(run).map([](const QString &text) { return text.toUtf8(); });
             }},
            {"zip", [](const Run &run) { return toZip(bugReportFiles(run)); }}};
}

} // namespace

QString extensionOf(const QString &path)
{
    return QFileInfo(path).suffix().toLower();
}

bool isPicture(const QString &path)
{
    return pictureFormats().contains(extensionOf(path)) || extensionOf(path) == "zip";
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

QStringList pageExtensions()
{
    return pictureFormats().keys() << "md";
}

Files bugReportFiles(const Run &run)
{
    const Run shared = anonymous(run);
    const Page page = summaryPage(shared);
    return textFilesOf(shared) + Files{{"summary.png", toPng(page)}, {"summary.pdf", toPdf(page)}};
}

Result<void> saveRun(const Run &run, const QString &path)
{
    return checkExtension(path, runExtensions()).and_then([&] {
        const auto write = dataFormats().value(extensionOf(path));
        return write ? write(run).and_then(
                           [&](const QByteArray &content) { return writeWhole(path, content); })
                     : savePage(summaryPage(anonymous(run)), path);
    });
}

Result<void> savePage(const Page &page, const QString &path)
{
    return checkExtension(path, pageExtensions()).and_then([&] {
        return writeWhole(path, extensionOf(path) == "md"
                                    ? toMarkdown(page).toUtf8()
                                    : pictureFormats().value(extensionOf(path))(page));
    });
}

} // namespace clmemlab
