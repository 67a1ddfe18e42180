#include "report/formats/bundle.h"

#include "control/files.h"
#include "report/formats/csv.h"
#include "report/formats/markdown.h"
#include "report/formats/reproducer/reproducer.h"
#include <zip.h>

namespace clmemlab {

Files textFilesOf(const Run &run, std::optional<Focus> focus)
{
    Files files{{"report.md", markdownReport(run, focus).toUtf8()},
                {"results.csv", toCsv(run)},
                {"run.json", toJson(run)}};
    if (const auto reproducer = reproducerOf(run, focus))
        files.insert(1, {"reproducer.c", reproducer->toUtf8()});
    return files;
}

Result<QByteArray> toZip(const Files &files)
{
    const std::unique_ptr<zip_source_t, decltype(&zip_source_free)> memory(
        zip_source_buffer_create(nullptr, 0, 0, nullptr), zip_source_free);
    zip_t *archive = memory ? zip_open_from_source(memory.get(), ZIP_TRUNCATE, nullptr) : nullptr;
    if (!archive)
        throw std::bad_alloc();
    zip_source_keep(memory.get()); // the archive takes one reference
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
        return failure(Text::tr("Cannot make the .zip: %1").arg(why));
    }
    zip_stat_t written{};
    zip_source_stat(memory.get(), &written);
    QByteArray bytes(static_cast<qsizetype>(written.size), '\0');
    zip_source_open(memory.get());
    if (zip_source_read(memory.get(), bytes.data(), written.size) != bytes.size())
        throw std::bad_alloc();
    return bytes;
}

} // namespace clmemlab
