#pragma once

#include "lab/region.h"

#include <utility>

namespace clmemlab {

// A range of a region in the host's reach.
class Mapping : NonCopyable
{
public:
    Mapping(Region &region, Range range, Access access)
        : m_region(&region), m_range(range), m_bytes(region.map(range, access), range.size.count)
    {}

    // Something has gone wrong already if this is still mapped, and that is the failure to report.
    ~Mapping()
    {
        outcomeOf([this] { unmap(); });
    }

    [[nodiscard]] std::span<std::uint8_t> bytes() const { return m_bytes; }

    void unmap()
    {
        if (Region *region = std::exchange(m_region, nullptr))
            region->unmap(m_bytes.data(), m_range);
    }

private:
    Region *m_region;
    Range m_range;
    std::span<std::uint8_t> m_bytes;
};

} // namespace clmemlab
