#include "report/comparison/loading.h"

#include "control/identity.h"
#include "control/library/load.h"
#include "report/formats/csv.h"

#include <QtConcurrentMap>

namespace clmemlab {

Loaded loadDigests(const QList<Selected> &files, bool withCsv)
{
    const bool few = std::cmp_less_equal(files.size(), mostSideBySide);
    const auto load = [=](const Selected &file) {
        const auto run = file.run ? Result<Run>(*file.run) : loadRun(file.path);
        if (!run)
            return Loaded{.errors = {run.error()}};
        const auto all = digestsOf(*run, anonymous(*run), few);
        return Loaded{file.trial ? std::vector{all[std::min(*file.trial, all.size() - 1)]} : all,
                      withCsv ? QByteArrayList{toCsv(*run)} : QByteArrayList()};
    };
    Loaded loaded;
    for (Loaded &one : QtConcurrent::blockingMapped<std::vector<Loaded>>(files, load)) {
        const std::size_t run = loaded.digests.empty() ? 0 : loaded.digests.back().run + 1;
        for (Digest &digest : one.digests)
            loaded.digests.emplace_back(std::move(digest)).run = run;
        loaded.csvs << one.csvs;
        loaded.errors << one.errors;
    }
    return loaded;
}

} // namespace clmemlab
