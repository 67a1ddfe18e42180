#include "host/memory.h"
#include "lab/lab.h"

namespace clmemlab {

namespace {

// Pages from end to end, each somewhere in its own share of the range.
std::vector<std::uint64_t> scatteredPlaces(Bytes size, std::uint64_t count, Seed seed)
{
    std::mt19937_64 random(seed);
    std::vector<std::uint64_t> places{0, (size - 16_B).count};
    const Bytes share = size / count;
    for (std::uint64_t index = 1; index + 1 < count; ++index)
        places.push_back(roundDown(share * index + Bytes{random()} % share, 16_B).count);
    return places;
}

void touchAcross(Lab &lab, Sample &sample)
{
    constexpr Bytes wanted = 1_TiB;
    Bytes size = wanted;
    HostPages pages = reservedPages(size);
    // Half of what is granted, so that the driver keeps some addresses too.
    for (; !pages && size > 2_GiB; size = size / 2)
        if (reservedPages(size))
            pages = reservedPages(size / 2);
    if (!pages)
        throw Failure{{.status = Status::Budget, .reason = Reason::HostRefused}};

    // A driver may well bring in a huge page for each touch.
    const Seed seed = lab.nextSeed();
    const auto places = scatteredPlaces(
        size, std::clamp<std::uint64_t>(lab.allowance().size / hugePage, 2, 256), seed);
    const auto wordsAt = [&](std::uint64_t place) {
        return reinterpret_cast<std::uint64_t *>(pages.get() + place);
    };
    for (const std::uint64_t place : places)
        wordsAt(place)[0] = place + seed;
    const auto region = lab.driver().adopt(pages, size);
    Region &list = lab.prover().scratch();
    list.write(0_B, bytesOf(places));
    lab.driver().run({builtInKernel("reach.cl", "touchPlaces"),
                      places.size(),
                      0,
                      {region.get(), &list},
                      {0_B, size}});
    for (const std::uint64_t place : places)
        if (wordsAt(place)[1] != ~(place + seed))
            throw wrongResult({place});

    lab.record(
        {.metric = "resident_bytes", .at = places.size(), .value = ownMemory().resident.real()});
    sample.value = size.real();
    if (size < wanted)
        std::tie(sample.status, sample.reason) = std::pair(Status::Budget, Reason::HostRefused);
}

} // namespace

// Whether one kernel can address a terabyte of host memory, of which it touches a few pages.
void runSpan(Lab &lab, MemoryKind kind)
{
    if (kind == MemoryKind::SvmSystem)
        lab.measure({.metric = "addressed_bytes"},
                    [&](Sample &sample) { touchAcross(lab, sample); });
    else
        lab.record({.metric = "addressed_bytes",
                    .status = Status::Unsupported,
                    .reason = Reason::NotForKind});
}

} // namespace clmemlab
