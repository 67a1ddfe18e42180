#include "calls/hostblocks.h"

namespace clmemlab {

namespace {

constexpr Bytes lead = HostBlocks::pinnedOverhead / 2;

} // namespace

std::uint8_t *HostBlocks::of(HostSide side, Bytes size)
{
    constexpr Bytes mallocAlignment = 16_B;
    switch (side) {
    case HostSide::Pageable: return pageable(size) + (lead + mallocAlignment).count;
    case HostSide::Unaligned: return pageable(size) + lead.count + 1;
    case HostSide::Pinned: return pinned(size) + lead.count;
    }
    return nullptr;
}

std::uint8_t *HostBlocks::pageable(Bytes size)
{
    // Half of the slack is for the lead and the guards.
    if (!m_pageable || size > m_pageableSize + Lab::hostSlack / 2) {
        m_pageable.reset();
        makeRoomFor(size);
        m_pageable = m_lab->allocateOnHost(size);
        m_pageableSize = size;
        m_lab->link().setMapping(0, {m_pageable.get(), (size + Lab::hostSlack).count});
    }
    return m_pageable.get();
}

std::uint8_t *HostBlocks::pinned(Bytes size)
{
    const Range all{0_B, size + pinnedOverhead};
    if (!m_pinned || m_pinned->bytes().size() < all.size.count) {
        m_pinned.reset();
        m_staging.reset();
        makeRoomFor(all.size);
        m_staging = m_lab->allocate(MemoryKind::AllocHostPtr, all.size);
        m_pinned.emplace(*m_staging, all, Access::ReadWrite);
    }
    return m_pinned->bytes().data();
}

void HostBlocks::makeRoomFor(Bytes size)
{
    if (!m_lab->hasRoomFor(size))
        release();
}

void HostBlocks::release()
{
    m_lab->link().setMapping(0, {});
    m_pageable.reset();
    m_pinned.reset();
    m_staging.reset();
}

} // namespace clmemlab
