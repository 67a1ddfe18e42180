#pragma once

#include "output/formats.h"

class QWidget;

namespace clmemlab {

// Takes the user's own description, and shows all that a report would share. Then copies its text
// or its picture, or saves it as one .zip.
void showBugReport(QWidget *parent, const QString &description,
                   const std::function<BugReport(const QString &description)> &make);

} // namespace clmemlab
