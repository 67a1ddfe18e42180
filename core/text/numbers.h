#pragma once

#include "model/sample.h"
#include "text/text.h"

#include <QLocale>

namespace clmemlab {

// Without group separators, so that a number can be typed back.
QLocale numberLocale(Medium medium = Medium::Screen);
// What was typed with the locale's decimal comma, as if it had a decimal point.
QString withDecimalPoint(QString typed);

// "78.66 GiB" or "2 GiB". Never rounded up: 2^31 - 1 must not read as 2 GiB.
Text sizeText(Bytes size);
// "78.66 GiB (84460699648 B)"
Text exactSizeText(Bytes size);
// "2 GiB" where that is exact, or else "2147483649 B"
Text roundOrExactText(Bytes size);

// Three or four significant digits.
Text numberText(double number);
Text quantityText(double value, Unit unit);
Text percentText(double share);
QString hexText(const Data &bytes);

} // namespace clmemlab
