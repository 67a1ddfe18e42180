#pragma once

#include "model/run.h"

#include <QStringList>

namespace clmemlab {

// RFC 4180, one observation a row; docs/formats.md lists the columns.
QByteArray toCsv(const Run &run);

// Quoted where needed, and with an apostrophe before what a spreadsheet would take for a formula.
QString csvText(QString text);

} // namespace clmemlab
