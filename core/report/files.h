#pragma once

#include "model/run.h"
#include "report/text.h"
#include <QIODevice>
#include <functional>

namespace clmemlab {

QByteArray toJson(const Run &run);

// The file appears whole or not at all; an older one stays until then.
Result<void> writeWhole(const QString &path, const QByteArray &content);
Result<void> writeWhole(const QString &path, const std::function<void(QIODevice &)> &write);
// Whether that would work, without touching the file.
Result<void> checkWritable(const QString &path);

} // namespace clmemlab
