#pragma once

#include <algorithm>
#include <compare>
#include <cstdint>

namespace clmemlab {

// A size or an offset. It never mixes with a count, an index or a rate by accident.
struct Bytes
{
    std::uint64_t count = 0;

    constexpr auto operator<=>(const Bytes &) const = default;
    [[nodiscard]] constexpr double real() const { return static_cast<double>(count); }
};

constexpr Bytes operator+(Bytes a, Bytes b)
{
    return {a.count + b.count};
}
// Stops at zero: what is left of a budget is never negative.
constexpr Bytes operator-(Bytes a, Bytes b)
{
    return {a > b ? a.count - b.count : 0};
}
constexpr Bytes operator*(Bytes a, std::uint64_t factor)
{
    return {a.count * factor};
}
constexpr Bytes operator/(Bytes a, std::uint64_t divisor)
{
    return {a.count / divisor};
}
constexpr std::uint64_t operator/(Bytes a, Bytes b)
{
    return a.count / b.count;
}
constexpr Bytes operator%(Bytes a, Bytes b)
{
    return {a.count % b.count};
}
constexpr Bytes &operator+=(Bytes &a, Bytes b)
{
    return a = a + b;
}
constexpr Bytes &operator-=(Bytes &a, Bytes b)
{
    return a = a - b;
}

constexpr Bytes roundDown(Bytes size, Bytes step)
{
    return size - size % step;
}
constexpr Bytes roundUp(Bytes size, Bytes step)
{
    return roundDown(size + step - Bytes{1}, step);
}

constexpr Bytes operator""_B(unsigned long long count)
{
    return {count};
}
constexpr Bytes operator""_KiB(unsigned long long count)
{
    return {count << 10U};
}
constexpr Bytes operator""_MiB(unsigned long long count)
{
    return {count << 20U};
}
constexpr Bytes operator""_GiB(unsigned long long count)
{
    return {count << 30U};
}
constexpr Bytes operator""_TiB(unsigned long long count)
{
    return {count << 40U};
}

// 8 PiB: up to here a double, and so a JSON reader or a spreadsheet, holds every size exactly.
constexpr Bytes largestSize = 8192_TiB;

constexpr Bytes wholeBytes(double size)
{
    return {size > 0 ? static_cast<std::uint64_t>(std::min(size, largestSize.real())) : 0};
}

struct Range
{
    Bytes offset{};
    Bytes size{};

    constexpr bool operator==(const Range &) const = default;
    [[nodiscard]] constexpr Bytes end() const { return offset + size; }
};

constexpr Range overlapOf(Range a, Range b)
{
    const Bytes begin = std::max(a.offset, b.offset);
    return {begin, std::min(a.end(), b.end()) - begin};
}

// The smallest range that holds both.
constexpr Range hullOf(Range a, Range b)
{
    const Bytes begin = std::min(a.offset, b.offset);
    return {begin, std::max(a.end(), b.end()) - begin};
}

} // namespace clmemlab
