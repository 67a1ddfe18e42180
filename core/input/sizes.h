#pragma once

#include "report/text.h"

namespace clmemlab {

// A size or an offset as people type it: 4GiB, 4 gb, 1.5G, 2^31+1, 0x80000000, 4,244,635,648.
// GB is decimal; G and GiB are binary. A fraction of a byte is dropped.
Result<Bytes> parseSize(const QString &typed);

} // namespace clmemlab
