#include "lab/sizing.h"

#include <bit>

namespace clmemlab {

std::optional<Bytes> provenLimit(const Lab &lab, const Metric &verified, MemoryKind kind)
{
    const Sample *limit = findSample(lab.trial(), verified, kind);
    const bool isASize = limit && isFailure(limit->status) && limit->reason != Reason::Intermittent
                         && limit->reason != Reason::CountLimit;
    return isASize ? std::optional(wholeBytes(limit->value.value_or(0))) : std::nullopt;
}

std::optional<Bytes> freeFor(const Lab &lab, MemoryKind kind)
{
    return usesVideoMemory(lab.device(), kind) ? lab.deviceFree() : std::nullopt;
}

Bytes likelySize(const Lab &lab, MemoryKind kind, Bytes wanted, double copies)
{
    const auto free = freeFor(lab, kind);
    const Bytes room =
        std::min({lab.allowance().size, free.value_or(largestSize),
                  provenLimit(lab, catalogue::Chunked::verified, kind).value_or(largestSize)});
    const Bytes size =
        std::min({wanted, wholeBytes(room.real() / copies),
                  reportedMaximum(lab.device(), kind).value_or(wanted),
                  provenLimit(lab, catalogue::Single::verified, kind).value_or(wanted)});
    return std::max(Bytes{std::bit_floor(size.count)}, smallestChunk);
}

Bytes workingSize(Lab &lab, MemoryKind kind, Bytes size, double more)
{
    const auto proved = [&](const Metric &verified) {
        const Sample *limit = findSample(lab.trial(), verified, kind);
        return limit ? limit->value.value_or(0) : 0;
    };
    if (proved(catalogue::Single::verified) >= size.real()
        && proved(catalogue::Chunked::verified) >= size.real() * (1 + more))
        return size;
    while (size > smallestChunk) {
        const Outcome outcome = lab.step({steps::size, size}, [&] {
            const RegionPtr region = lab.allocate(kind, size);
            lab.prover().probe(*region, lab.nextSeed());
            if (more > 0)
                lab.prover().probe(*lab.allocate(kind, wholeBytes(size.real() * more)),
                                   lab.nextSeed());
        });
        if (outcome.ok() || outcome.failedUse())
            break;
        // Each hang costs a whole timeout.
        size = std::max(size / (outcome.status == Status::Hung ? 64 : 2), smallestChunk);
    }
    return size;
}

Bytes preferredChunk(const Lab &lab, MemoryKind kind, double copies)
{
    const auto &asked = lab.plan().chunk;
    return asked ? std::max(std::min(*asked, lab.allowance().size), smallestChunk)
                 : likelySize(lab, kind, 1_GiB, copies);
}

std::vector<Bytes> sizesUpTo(Bytes largest, std::uint64_t factor)
{
    std::vector<Bytes> sizes;
    for (Bytes size = 4_KiB; size < largest; size = size * factor)
        sizes.push_back(size);
    sizes.push_back(largest);
    return sizes;
}

std::vector<Bytes> sizesTimed(const Lab &lab, const Metric &metric, std::string_view series)
{
    std::vector<Bytes> sizes;
    for (const Sample &sample : samplesOf(lab.trial(), metric, series))
        if (sample.subject == lab.subject() && sample.value)
            sizes.push_back(sample.size.value_or(0_B));
    std::ranges::sort(sizes);
    return sizes;
}

Region &LazyRegion::operator*()
{
    if (!m_region)
        m_region = m_lab->allocate(m_kind, m_size);
    return *m_region;
}

} // namespace clmemlab
