#pragma once

#include "model/bytes.h"
#include "model/names.h"

#include <array>
#include <cstdint>
#include <span>

namespace clmemlab {

// OpenCL C's scalar types, and bfloat16.
enum class Scalar : std::uint8_t {
    Uchar,
    Char,
    Ushort,
    Short,
    Uint,
    Int,
    Ulong,
    Long,
    Half,
    Bfloat16,
    Float,
    Double
};
constexpr auto namesOf(Scalar)
{
    return names("uchar", "char", "ushort", "short", "uint", "int", "ulong", "long", "half",
                 "bfloat16", "float", "double");
}

// To OpenCL C these are vectors, and to NumPy they are scalars of so many bits.
constexpr std::optional<Scalar> numPysScalar(std::string_view name)
{
    using enum Scalar;
    for (const auto &[spelling, scalar] : {std::pair{"uint8", Uchar},
                                           {"int8", Char},
                                           {"uint16", Ushort},
                                           {"int16", Short},
                                           {"float16", Half}})
        if (name == spelling)
            return scalar;
    return std::nullopt;
}

// A scalar's representation, in the low bits.
using Bits = std::uint64_t;

constexpr Bytes sizeOf(Scalar scalar)
{
    constexpr std::array<std::uint64_t, 12> sizes{1, 1, 2, 2, 4, 4, 8, 8, 2, 2, 4, 8};
    return {sizes.at(static_cast<std::size_t>(scalar))};
}

constexpr bool isFloat(Scalar scalar)
{
    return scalar >= Scalar::Half;
}
constexpr bool isSigned(Scalar scalar)
{
    return isFloat(scalar) || static_cast<int>(scalar) % 2 == 1;
}
constexpr Bits signBit(Scalar scalar)
{
    return Bits{1} << (sizeOf(scalar).count * 8 - 1);
}
constexpr Bits allBits(Scalar scalar)
{
    return signBit(scalar) | (signBit(scalar) - 1);
}

// These two are for floats.
constexpr int fractionBits(Scalar scalar)
{
    return std::array{10, 7, 23, 52}.at(static_cast<std::size_t>(scalar)
                                        - static_cast<std::size_t>(Scalar::Half));
}
constexpr Bits infinityBits(Scalar scalar)
{
    return signBit(scalar) - (Bits{1} << fractionBits(scalar));
}

// Keys sort as unsigned numbers in the order of their values, so a kernel compares every type in
// the same way and needs neither half nor double for it.
constexpr Bits orderKey(Scalar scalar, Bits bits)
{
    const bool negativeFloat = isFloat(scalar) && (bits & signBit(scalar)) != 0;
    return bits ^ (negativeFloat ? allBits(scalar) : isSigned(scalar) ? signBit(scalar) : 0);
}
constexpr Bits bitsOfKey(Scalar scalar, Bits key)
{
    const bool negativeFloat = isFloat(scalar) && (key & signBit(scalar)) == 0;
    return key ^ (negativeFloat ? allBits(scalar) : isSigned(scalar) ? signBit(scalar) : 0);
}

// A scalar as it lies in memory.
struct Element
{
    Scalar scalar = Scalar::Uchar;
    bool bigEndian = false;
    bool operator==(const Element &) const = default;
};

} // namespace clmemlab
