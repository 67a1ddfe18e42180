#pragma once

#include "report/comparison/loading.h"
#include "report/formats/bundle.h"
#include "report/page.h"
#include "report/sections/moving.h"
#include "text/numbers.h"

// Files by their extension.
namespace clmemlab {

QString extensionOf(const QString &path);

// Pictures, and a bug report with its pictures, need a QApplication; the rest start quicker
// without.
bool isPicture(const QString &path);

// Fails unless the path ends in one of these, which are given as "json".
Result<void> checkExtension(const QString &path, const QStringList &extensions);
QStringList runExtensions();
QStringList pageExtensions();
// What a bug report holds. Nothing in it identifies the user or the machine.
struct BugReport
{
    QString markdown{};
    Page card{};
    std::function<Files()> files{}; // with those two, which takes a moment
};

// `description` is the user's own, and takes the place of the run's note.
BugReport reportOn(Run run, std::optional<Focus> focus, const QString &description);
BugReport reportOn(const std::vector<Digest> &digests, const QString &description);

// A report ranks the ways to move `moved` bytes.
Result<void> saveRun(const Run &run, const QString &path, Bytes moved = usualMove);
// A .csv has every row of every run, for which `runs` must have been loaded.
Result<void> saveComparison(const Loaded &runs, double tolerance, const QString &path);
Result<void> savePage(const Page &page, const QString &path);

} // namespace clmemlab
