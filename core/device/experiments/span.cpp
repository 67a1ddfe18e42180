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
    // A reproducer touches as many places, evenly spread, and leaves a 1 in each.
    const Bytes share = roundDown(size / places.size(), 16_B);
    const Range spread{0_B, share * places.size()};
    Link &link = lab.link();
    link.note({.action = Action::Map, .region = region->number(), .range = spread});
    link.note({.action = Action::HostRamp,
               .other = region->number(),
               .range = spread,
               .value = 1,
               .stride = share});
    link.note({.action = Action::HostRamp,
               .range = {0_B, 8_B * places.size()},
               .stride = 8_B,
               .step = share.count});
    list.write(0_B, bytesOf(places));
    lab.driver().run({builtInKernel("reach.cl", "touchPlaces"),
                      places.size(),
                      0,
                      {region.get(), &list},
                      {0_B, size}});
    link.note({.action = Action::HostSum,
               .other = region->number(),
               .range = {8_B, spread.size},
               .value = ~std::uint64_t{1} * places.size(),
               .stride = share});
    for (const std::uint64_t place : places)
        if (wordsAt(place)[1] != ~(place + seed))
            throw wrongResult({place});

    lab.record(catalogue::Span::resident,
               {.at = places.size(), .value = ownMemory().resident.real()});
    sample.value = size.real();
    if (size < wanted) {
        sample.status = Status::Budget;
        sample.reason = Reason::HostRefused;
    }
}

} // namespace

void catalogue::Span::run(Lab &lab, MemoryKind kind)
{
    if (isPlainHostMemory(kind))
        lab.measure(addressed, {}, [&](Sample &sample) { touchAcross(lab, sample); });
    else
        lab.record(addressed, {.status = Status::Unsupported, .reason = Reason::NotForKind});
}

} // namespace clmemlab
