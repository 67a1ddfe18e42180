#pragma once

#include "inspect/values.h"

namespace clmemlab {

// What people type to fill a region, to search it, and to go somewhere in it.

// "pattern", "zeros", "ramp", or the values of a constant.
Result<Filling> parseFilling(const QString &typed, ValueType type);

// "mismatch", "nan", "inf", a value, a range "1..2", "hex de ad", or text in quotes.
Result<Query> parseQuery(const QString &typed, Element element);

// What an element's place is counted in.
struct ArrayView
{
    Bytes origin{};
    Bytes elementSize = 1_B;
    Shape shape{};
};

// An offset; "+16" or "-1K" from `cursor`; "[12]"; or "[z,y,x] in 1024x1024x1024", after which
// `array` remembers the shape.
Result<Bytes> parsePlace(const QString &typed, Bytes cursor, ArrayView &array);

// "[3,2,1]" for the element that holds this offset; empty outside the array.
QString indexText(Bytes offset, const ArrayView &array);

} // namespace clmemlab
