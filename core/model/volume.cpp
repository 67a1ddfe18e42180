#include "model/volume.h"

#include <span>

namespace clmemlab {

Bytes Volume::slice(std::size_t axis) const
{
    Bytes size = element;
    for (const std::uint64_t length : std::span(shape).subspan(std::min(axis, shape.size())))
        size = size * length;
    return std::max(size, 1_B);
}

Bytes totalOf(const std::vector<Volume> &volumes)
{
    Bytes total;
    for (const Volume &volume : volumes)
        total += volume.size();
    return total;
}

Bytes chunkOf(const Volume &volume, std::uint64_t count)
{
    std::size_t axis = 0;
    while (axis < volume.shape.size() && volume.size() / volume.slice(axis) < count)
        ++axis;
    return roundUp(roundUp(volume.size(), {count}) / count, volume.slice(axis));
}

std::uint64_t fewestChunks(const Volume &volume, Bytes largest)
{
    std::size_t axis = 0;
    while (axis < volume.shape.size() && volume.slice(axis) > largest)
        ++axis;
    const Bytes chunk = std::max(roundDown(largest, volume.slice(axis)), volume.slice(axis));
    return roundUp(volume.size(), chunk) / chunk;
}

} // namespace clmemlab
