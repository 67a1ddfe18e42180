#pragma once

#include "analysis/findings.h"
#include "text/numbers.h"

namespace clmemlab {

// By name, in order.
using Files = QList<std::pair<QString, QByteArray>>;

// The Markdown, the reproducer if there is one, the CSV and the run file.
Files textFilesOf(const Run &run, std::optional<Focus> focus = {});
Result<QByteArray> toZip(const Files &files);

} // namespace clmemlab
