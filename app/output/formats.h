#pragma once

#include "model/run.h"
#include "report/formats/bundle.h"
#include "report/page.h"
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
Files bugReportFiles(const Run &run);

Result<void> saveRun(const Run &run, const QString &path);
Result<void> savePage(const Page &page, const QString &path);

} // namespace clmemlab
