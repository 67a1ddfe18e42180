#pragma once

#include "model/bytes.h"

#include <string>
#include <vector>

namespace clmemlab {

// Lengths, the slowest axis first.
using Shape = std::vector<std::uint64_t>;

// An array that somebody wants to hold. A plain size is one axis of bytes, with no type.
struct Volume
{
    Shape shape{};
    Bytes element = 1_B;
    std::string type{};

    bool operator==(const Volume &) const = default;
    [[nodiscard]] Bytes size() const { return slice(0); }
    // What one step along an axis spans, counting from 1: a slice, a row, and at last an element.
    [[nodiscard]] Bytes slice(std::size_t axis) const;
};

Bytes totalOf(const std::vector<Volume> &volumes);

// Chunks are whole slices; where there are too few of those, whole rows, and so on.
// The size of all but the last of `count` chunks.
Bytes chunkOf(const Volume &volume, std::uint64_t count);
std::uint64_t fewestChunks(const Volume &volume, Bytes largest);

} // namespace clmemlab
