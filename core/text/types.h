#pragma once

#include "model/scalar.h"
#include "model/volume.h"
#include "text/numbers.h"

namespace clmemlab {

// A scalar or a vector of OpenCL C.
struct ValueType
{
    Element element{};
    std::uint32_t width = 1;
    bool operator==(const ValueType &) const = default;

    // A vector of three takes the room of four.
    [[nodiscard]] Bytes size() const { return sizeOf(element.scalar) * (width == 3 ? 4 : width); }
};

constexpr std::array<std::uint32_t, 6> vectorWidths{1, 2, 3, 4, 8, 16};

// "float", "uchar4", and the same as hosts spell them: "cl_float4", "uint32_t", "float32".
std::optional<ValueType> typeNamed(QString name);
// The same in any case, and as C and NumPy spell them. "uint8" could be either, and is refused.
Result<ValueType> parseType(const QString &typed);
QString typeName(ValueType type);

// "1024x1024x512" or "1024^3".
Result<Shape> parseShape(const QString &typed);
// "1024x1024x512:float", or a size.
Result<Volume> parseVolume(const QString &typed);
// Arrays that are to be held at once.
Result<std::vector<Volume>> parseVolumes(const QStringList &typed);

} // namespace clmemlab
