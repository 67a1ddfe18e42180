#pragma once

#include "inspect/liveregion.h"

namespace clmemlab {

// The inspector's work with files. The worker streams them, so their size does not matter here.

// Fails unless the file can be read and fits.
Result<Load> loadRequest(const QString &path, Bytes offset, Bytes regionSize);

// The file appears whole or not at all. Returns the number by which the session cancels it.
std::uint64_t saveRange(LiveRegion &region, Range range, const QString &path, QObject *context,
                        const Session::Handler &handler);

// A kernel or a declaration, in whatever encoding an editor saved it.
Result<QString> readSourceFile(const QString &path);

} // namespace clmemlab
