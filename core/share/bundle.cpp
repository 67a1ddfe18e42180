#include "share/bundle.h"

#include "report/csv.h"
#include "report/files.h"
#include "share/markdown.h"
#include "share/reproducer.h"
#include "supervisor/drivertext.h"

#include <QTemporaryDir>

#include <QFile>
#include <zip.h>

namespace clmemlab {

Run anonymous(Run run)
{
    const auto clean = [](std::string &text) { text = withoutIdentity(qText(text)).toStdString(); };
    clean(run.label);
    clean(run.note);
    clean(run.host.kernel);
    for (Variant &variant : run.plan.variants)
        std::ranges::for_each(variant, clean);
    for (Trial &trial : run.trials) {
        trial.device.pciAddress.clear();
        std::ranges::for_each(trial.variant, clean);
        std::ranges::for_each(trial.switches, clean);
    }
    return run;
}

Files textFilesOf(const Run &run)
{
    Files files{{"report.md", markdownReport(run).toUtf8()},
                {"results.csv", toCsv(run)},
                {"run.json", toJson(run)}};
    if (const auto reproducer = reproducerOf(run))
        files.insert(1, {"reproducer.c", reproducer->toUtf8()});
    return files;
}

Result<QByteArray> toZip(const Files &files)
{
    const QTemporaryDir folder;
    QFile file(folder.filePath("report.zip"));
    zip_t *archive = folder.isValid()
                         ? zip_open(QFile::encodeName(file.fileName()), ZIP_CREATE, nullptr)
                         : nullptr;
    if (!archive)
        return failure(Text::tr("Cannot write a temporary file: %1").arg(folder.errorString()));
    const bool added = std::ranges::all_of(files, [&](const auto &one) {
        return zip_file_add(archive, one.first.toUtf8(),
                            zip_source_buffer(archive, one.second.constData(),
                                              static_cast<zip_uint64_t>(one.second.size()), 0),
                            ZIP_FL_ENC_UTF_8)
               >= 0;
    });
    if (!added || zip_close(archive) != 0) {
        const QString why = zip_strerror(archive);
        zip_discard(archive);
        return failure(Text::tr("Cannot write a temporary file: %1").arg(why));
    }
    file.open(QIODevice::ReadOnly);
    return file.readAll();
}

} // namespace clmemlab
