#pragma once

#include "model/run.h"
#include "text/numbers.h"

#include <functional>

namespace clmemlab {

QByteArray toJson(const Run &run);

// Adds to a file, and returns whether there is any use in adding more.
using Append = std::function<bool(const QByteArray &)>;

// The file appears whole or not at all; an older one stays until then.
Result<void> writeWhole(const QString &path, const QByteArray &content);
Result<void> writeWhole(const QString &path, const std::function<void(const Append &)> &write);
// Whether that would work, without touching the file.
Result<void> checkWritable(const QString &path);

// Also by another name, or through a link.
bool isSameFile(const QString &one, const QString &other);

} // namespace clmemlab
