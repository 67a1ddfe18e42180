#pragma once

#include "model/run.h"

class QWidget;

namespace clmemlab {

// Shows every file that a bug report would share, then saves them as one .zip.
void showBugReport(QWidget *parent, const Run &run);

} // namespace clmemlab
