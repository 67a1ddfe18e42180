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
struct ScalarFacts
{
    std::string_view name{};
    Bytes size{};
    bool isSigned = false;
    int fractionBits = 0; // of a float
};

constexpr ScalarFacts factsOf(Scalar scalar)
{
    switch (scalar) {
    case Scalar::Uchar: return {"uchar", 1_B};
    case Scalar::Char: return {"char", 1_B, true};
    case Scalar::Ushort: return {"ushort", 2_B};
    case Scalar::Short: return {"short", 2_B, true};
    case Scalar::Uint: return {"uint", 4_B};
    case Scalar::Int: return {"int", 4_B, true};
    case Scalar::Ulong: return {"ulong", 8_B};
    case Scalar::Long: return {"long", 8_B, true};
    case Scalar::Half: return {"half", 2_B, true, 10};
    case Scalar::Bfloat16: return {"bfloat16", 2_B, true, 7};
    case Scalar::Float: return {"float", 4_B, true, 23};
    case Scalar::Double: return {"double", 8_B, true, 52};
    }
    return {.size = 1_B};
}

constexpr auto namesOf(Scalar)
{
    return namesFromFacts<Scalar>();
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
    return factsOf(scalar).size;
}

constexpr bool isFloat(Scalar scalar)
{
    return factsOf(scalar).fractionBits > 0;
}
constexpr bool isSigned(Scalar scalar)
{
    return factsOf(scalar).isSigned;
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
    return factsOf(scalar).fractionBits;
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
