#pragma once

#include "lab/lab.h"

// Sizes for an experiment to work with, from what is allowed and what earlier ones have proved.
namespace clmemlab {

// What `single` or `chunked` found to be this kind's limit, if it ran and reached one.
std::optional<Bytes> provenLimit(const Lab &lab, const Metric &verified, MemoryKind kind);

// By the GPU's counter, if this kind uses the GPU's memory.
std::optional<Bytes> freeFor(const Lab &lab, MemoryKind kind);

// The largest power of two up to `wanted` that should work in one piece, and of which `copies` fit.
Bytes likelySize(const Lab &lab, MemoryKind kind, Bytes wanted, double copies);

// `size`, made smaller in steps of the lab until the device really gives it, and `more` times as
// much beside it.
Bytes workingSize(Lab &lab, MemoryKind kind, Bytes size, double more = 0);

// The chunk that the plan asks for; or else 1 GiB, or less so that `copies` fit.
Bytes preferredChunk(const Lab &lab, MemoryKind kind, double copies);

// Powers of `factor` times 4 KiB, up to and with `largest`.
std::vector<Bytes> sizesUpTo(Bytes largest, std::uint64_t factor);

// A later turn adds to the samples of the first, so it needs fewer.
inline int samplesInTurn(const Lab &lab)
{
    return lab.isLaterTurn() ? 1 : 3;
}

// The sizes at which an earlier turn timed a figure of the lab's subject.
std::vector<Bytes> sizesTimed(const Lab &lab, const Metric &metric, std::string_view series = {});

// Allocates when first used, which is inside a step, and so again in a fresh worker.
class LazyRegion
{
public:
    LazyRegion(Lab &lab, MemoryKind kind, Bytes size) : m_lab(&lab), m_kind(kind), m_size(size) {}

    Region &operator*();
    Region *operator->() { return &**this; }

private:
    Lab *m_lab;
    MemoryKind m_kind;
    Bytes m_size;
    RegionPtr m_region;
};

} // namespace clmemlab
