#pragma once

#include "support/support.h"

namespace clmemlab {

// Runs r.c from the folder on PoCL. It is compiled the first time, with warnings as errors.
Finished compileAndRun(const Folder &folder, const QByteArray &quirks);

// "1 with, 0 without": how the run's reproducer ends with the quirks and without them.
QString reproducerStatuses(const Run &run, const QByteArray &quirks);

} // namespace clmemlab
