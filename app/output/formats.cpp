#include "output/formats.h"

#include "control/files.h"
#include "control/identity.h"
#include "output/picture.h"
#include "report/comparison/comparison.h"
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

QMap<QString, std::function<Result<QByteArray>(const Run &)>> dataFormats(Bytes moved = usualMove)
{
    return {
        {"json", toJson},
        {"csv", toCsv},
        {"md",
         [moved](const Run &run) { return markdownReport(anonymous(run), {}, moved).toUtf8(); }},
        {"c",
         [](const Run &run) {
             return reproducerOf(run).map([](const QString &text) { return text.toUtf8(); });
         }},
        {"zip", [](const Run &run) { return toZip(reportOn(run, {}, qText(run.note)).files()); }}};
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

BugReport reportOn(Run run, std::optional<Focus> focus, const QString &description)
{
    run.note = description.trimmed().toStdString();
    const auto shared = std::make_shared<const Run>(anonymous(run));
    const Page card = cardPage(*shared, focus);
    const auto files = [=] {
        return textFilesOf(*shared, focus)
               + Files{{"summary.png", toPng(card)}, {"summary.pdf", toPdf(summaryPage(*shared))}};
    };
    return {markdownReport(*shared, focus), card, files};
}

BugReport reportOn(const std::vector<Digest> &digests, const QString &description)
{
    const Run described = anonymous({.note = description.trimmed().toStdString()});
    Page page = comparisonPage(digests);
    Page card = comparisonCard(digests);
    if (!described.note.empty())
        for (Page *one : {&page, &card})
            one->blocks.insert(one->blocks.begin() + 1, Paragraph{qText(described.note)});
    const QString markdown = toMarkdown(page);
    return {markdown, card, [=] {
                return Files{{"report.md", markdown.toUtf8()},
                             {"summary.png", toPng(card)},
                             {"summary.pdf", toPdf(page)}};
            }};
}

Result<void> saveRun(const Run &run, const QString &path, Bytes moved)
{
    return checkExtension(path, runExtensions()).and_then([&] {
        const auto write = dataFormats(moved).value(extensionOf(path));
        if (write)
            return write(run).and_then(
                [&](const QByteArray &content) { return writeWhole(path, content); });
        return savePage(extensionOf(path) == "png" ? cardPage(anonymous(run))
                                                   : summaryPage(anonymous(run), moved),
                        path);
    });
}

Result<void> saveComparison(const Loaded &runs, double tolerance, const QString &path)
{
    if (extensionOf(path) == "png")
        return savePage(comparisonCard(runs.digests, tolerance), path);
    if (extensionOf(path) != "csv")
        return savePage(comparisonPage(runs.digests, tolerance), path);
    // A run at a time, under one heading.
    return writeWhole(path, [&](const Append &append) {
        for (const QByteArray &rows : runs.csvs)
            append(&rows == &runs.csvs.first() ? rows : rows.mid(rows.indexOf('\n') + 1));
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
