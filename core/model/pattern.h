#pragma once

#include "model/attempt.h"

#include <span>

// The host's side of kernels/pattern.h.
namespace clmemlab {

using Seed = std::uint32_t;

// Fills `bytes` with what the pattern has from `offset` on.
void writePattern(std::span<std::uint8_t> bytes, Bytes offset, Seed seed);

std::optional<Mismatch> firstMismatch(std::span<const std::uint8_t> bytes, Bytes offset, Seed seed);

// What the host writes where a call is to leave memory alone, or has yet to write.
constexpr std::uint8_t blankByte = 0xa5;

// The short pattern of a fill call. Its size is a power of two.
struct Repeating
{
    static constexpr Bytes largest = 128_B;
    std::uint8_t first = 0;
    Bytes size{};

    [[nodiscard]] std::uint8_t at(Bytes offset) const;
    [[nodiscard]] Data bytes(Range range) const;
};

} // namespace clmemlab
