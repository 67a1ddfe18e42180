#pragma once

#include "model/inspection.h"
#include "text/types.h"

#include <span>

namespace clmemlab {

// Scalars between bytes, numbers and text.

Bits bitsAt(std::span<const std::uint8_t> bytes, Element element);
Data bytesOfBits(Bits bits, Element element);
double numberOf(Scalar scalar, Bits bits);

// Whether it is a NaN, an infinity or a denormal.
bool isUnusual(Scalar scalar, Bits bits);

// A float in the shortest form that reads back exactly.
QString scalarText(Scalar scalar, Bits bits);
// The most characters that this can take.
int textWidth(Scalar scalar);

// An integer may be in hex, as 0xff. A float is rounded to the nearest, but must not overflow.
Result<Bits> parseScalar(const QString &typed, Scalar scalar);
// One or more, with commas, semicolons or spaces between them.
Result<Data> parseValues(const QString &typed, Element element);
// "de ad be ef", "0xde, 0xad", or text in quotes.
Result<Data> parseBytes(const QString &typed);

// Text from memory on one line, up to its first zero, with anything but ASCII escaped.
QString quotedText(std::span<const std::uint8_t> bytes);

} // namespace clmemlab
