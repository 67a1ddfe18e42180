#pragma once

#include "lab/lab.h"
#include "lab/mapping.h"

namespace clmemlab {

// Host memory for reads and writes. It is kept from one call to the next, so that its pages are
// faulted in once.
class HostBlocks : NonCopyable
{
public:
    // Pinned memory is a buffer, which needs so much more than it carries.
    static constexpr Bytes pinnedOverhead = 8_KiB;

    explicit HostBlocks(Lab &lab) : m_lab(&lab) {}
    ~HostBlocks() { release(); }

    // So many bytes, with room for guards on both sides.
    std::uint8_t *of(HostSide side, Bytes size);
    // Lets go of it all, if so much could not be allocated beside it.
    void makeRoomFor(Bytes size);
    void release();

private:
    std::uint8_t *pageable(Bytes size);
    std::uint8_t *pinned(Bytes size);

    Lab *m_lab;
    HostPages m_pageable;
    Bytes m_pageableSize;
    RegionPtr m_staging;
    std::optional<Mapping> m_pinned;
};

} // namespace clmemlab
