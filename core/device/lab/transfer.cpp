#include "lab/transfer.h"

#include "lab/timing.h"

#include <cstring>

namespace clmemlab {

Transfer::Transfer(Lab &lab, MemoryKind kind, Bytes largest)
    : m_lab(&lab), m_largest(largest), m_region(lab, kind, largest),
      m_staging(lab, MemoryKind::AllocHostPtr, largest)
{}

double Transfer::upload(Route route, Bytes size, const Work &work)
{
    return carry(route, size, Access::Overwrite, work);
}

double Transfer::download(Route route, Bytes size, const Work &work)
{
    return carry(route, size, Access::Read, work);
}

double Transfer::carry(Route route, Bytes size, Access access, const Work &work)
{
    const bool up = access == Access::Overwrite;
    Region &device = region();
    const Clock &clock = device.link().clock();
    if (route == Route::MapInPlace) {
        const Stopwatch watch(clock);
        Mapping mapping(device, {0_B, size}, access);
        const double working = secondsOf(clock, [&] { work(mapping.bytes()); });
        mapping.unmap();
        return watch.seconds() - working;
    }

    const auto host = hostMemory(route, size);
    if (up)
        work(host);
    const double seconds = secondsOf(clock, [&] {
        if (route != Route::MapCopy) {
            if (up)
                device.write(0_B, host);
            else
                device.read(0_B, host);
            return;
        }
        Mapping mapping(device, {0_B, size}, access);
        device.link().note({.action = Action::HostCopy,
                            .region = up ? 0 : device.number(),
                            .other = up ? device.number() : 0,
                            .range = {0_B, size}});
        if (up)
            std::memcpy(mapping.bytes().data(), host.data(), size.count);
        else
            std::memcpy(host.data(), mapping.bytes().data(), size.count);
        mapping.unmap();
    });
    if (!up)
        work(host);
    return seconds;
}

std::span<std::uint8_t> Transfer::hostMemory(Route route, Bytes size)
{
    if (route == Route::Pinned) {
        if (!m_pinned)
            m_pinned.emplace(*m_staging, Range{0_B, m_largest}, Access::ReadWrite);
        return m_pinned->bytes().first(size.count);
    }
    if (!m_pageable)
        m_pageable = m_lab->allocateOnHost(m_largest, 16_B); // aligned as malloc would
    return {m_pageable.get(), size.count};
}

} // namespace clmemlab
