#pragma once

#include "model/attempt.h"

#include <span>

// The host's side of kernels/pattern.h.
namespace clmemlab {

using Seed = std::uint32_t;

// Fills `bytes` with what the pattern has from `offset` on.
void writePattern(std::span<std::uint8_t> bytes, Bytes offset, Seed seed);

std::optional<Mismatch> firstMismatch(std::span<const std::uint8_t> bytes, Bytes offset, Seed seed);

} // namespace clmemlab
