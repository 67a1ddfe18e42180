#pragma once

#include "model/run.h"
#include "report/page.h"
#include "report/text.h"

// Files by their extension.
namespace clmemlab {

QString extensionOf(const QString &path);

// Pictures need a QApplication; other formats start quicker without one.
bool isPicture(const QString &path);

// Fails unless the path ends in one of these, which are given as "json".
Result<void> checkExtension(const QString &path, const QStringList &extensions);
QStringList runExtensions();

Result<void> saveRun(const Run &run, const QString &path);
Result<void> savePicture(const Page &page, const QString &path);

} // namespace clmemlab
