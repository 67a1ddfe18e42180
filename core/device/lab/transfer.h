#pragma once

#include "host/pages.h"
#include "lab/mapping.h"
#include "lab/sizing.h"

namespace clmemlab {

// A way to get data to a region and back.
enum class Route : std::uint8_t {
    Pageable,   // read and write calls, or SVM copies, from ordinary host memory
    Pinned,     // the same from a mapped CL_MEM_ALLOC_HOST_PTR buffer
    MapInPlace, // the host works on the mapped memory
    MapCopy,    // the host works on its own copy of it
};

// Carries the first bytes of one region by any route. `work` is the host's part: it gets the
// bytes to produce before an upload, or to consume after a download. Each returns the seconds
// that it took apart from that work.
class Transfer
{
public:
    using Work = std::function<void(std::span<std::uint8_t>)>;

    Transfer(Lab &lab, MemoryKind kind, Bytes largest);

    Region &region() { return *m_region; }
    double upload(Route route, Bytes size, const Work &work);
    double download(Route route, Bytes size, const Work &work);

private:
    double carry(Route route, Bytes size, Access access, const Work &work);
    std::span<std::uint8_t> hostMemory(Route route, Bytes size);

    Lab *m_lab;
    Bytes m_largest;
    LazyRegion m_region;
    LazyRegion m_staging;
    std::optional<Mapping> m_pinned;
    HostPages m_pageable;
};

} // namespace clmemlab
