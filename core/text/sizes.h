#pragma once

#include "text/numbers.h"

namespace clmemlab {

// A size or an offset as people type it: 4GiB, 4 gb, 1.5G, 2^31+1, 0x80000000, 4,244,635,648.
// GB is decimal; G and GiB are binary. A fraction of a byte is dropped.
Result<Bytes> parseSize(const QString &typed);
Result<Bytes> parseNonZeroSize(const QString &typed);

// In lower case, with plain digits, spaces and minus signs, and 2³ as 2^3.
QString plainSpelling(QString typed);

} // namespace clmemlab
