#pragma once

#include "model/run.h"
#include "text/numbers.h"

namespace clmemlab {

// A run file, a journal, saved clinfo output, or "reference:NAME" for one that clmemlab ships.
Result<Run> loadRun(const QString &path);
// Also one that holds no device yet.
Result<Run> replayJournal(const QString &path);
QStringList referencePaths();

} // namespace clmemlab
