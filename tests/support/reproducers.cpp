#include "support/reproducers.h"

#include "report/formats/reproducer/reproducer.h"

namespace clmemlab {

Finished compileAndRun(const Folder &folder, const QByteArray &quirks)
{
    QProcess process;
    if (!QFile::exists(folder.path("r"))) {
        process.start("cc", {"-std=c11", "-Wall", "-Wextra", "-Werror", folder.path("r.c"),
                             "-lOpenCL", "-o", folder.path("r")});
        if (const Finished built = waitForExit(process); built.status != 0)
            return {-1, built.err};
    }
    const auto pocl = onPocl(quirks);
    process.start(folder.path("r"), {});
    return waitForExit(process);
}

QString reproducerStatuses(const Run &run, const QByteArray &quirks)
{
    const auto source = reproducerOf(run);
    if (!source)
        return source.error();
    const Folder folder;
    folder.write("r.c", source->toUtf8());
    const Finished faulty = compileAndRun(folder, quirks);
    const Finished healthy = compileAndRun(folder, "");
    const QString statuses = QString("%1 with, %2 without").arg(faulty.status).arg(healthy.status);
    return faulty.status == 1 && healthy.status == 0 ? statuses
                                                     : statuses + faulty.out + healthy.out;
}

} // namespace clmemlab
