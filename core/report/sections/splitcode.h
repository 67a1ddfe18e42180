#pragma once

#include "model/kinds.h"
#include "model/volume.h"

#include <QString>

namespace clmemlab {

// C that allocates an array in chunks of this size, and finds an element in them. Every name in it
// begins with `name`.
QString splitCode(const QString &name, const Volume &volume, Bytes chunk, MemoryKind kind);

} // namespace clmemlab
