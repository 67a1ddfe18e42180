#include "lab/transfer.h"
#include "calls/alignment.h"
#include "lab/hostwork.h"
#include "lab/timing.h"

namespace clmemlab {
namespace {

using Entry = catalogue::Transfer;

constexpr double copiesHeld = 3; // the region, pinned memory and pageable memory

void leaveAlone(std::span<std::uint8_t>) {}

Spread sampleTransfer(Lab &lab, const std::function<double()> &once)
{
    return sampleSeconds(lab.link(), samplesInTurn(lab), once);
}

// The first, checked, trip also warms up. The timed ones carry the same bytes again.
Spread timeUpload(Lab &lab, Transfer &transfer, Route route, Bytes size)
{
    const Seed seed = lab.nextSeed();
    const auto produce = [&](std::span<std::uint8_t> bytes) {
        fillOnHost(lab.link(), bytes.data(), Rect::of({0_B, size}), seed);
    };
    transfer.upload(route, size, produce);
    const Spread seconds = sampleTransfer(lab, [&] {
        // A kernel takes the memory back, or a driver could leave it on the host.
        lab.prover().fill(transfer.region(), {0_B, size}, ~seed);
        return route == Route::MapInPlace ? transfer.upload(route, size, produce)
                                          : transfer.upload(route, size, leaveAlone);
    });
    lab.link().blamingLastMove([&] { lab.prover().check(transfer.region(), {0_B, size}, seed); });
    return seconds;
}

// A kernel writes new data before each, or a driver could skip the copy.
Spread timeDownload(Lab &lab, Transfer &transfer, Route route, Bytes size)
{
    const auto once = [&](bool checked) {
        const Seed seed = lab.nextSeed();
        lab.prover().fill(transfer.region(), {0_B, size}, seed);
        return transfer.download(route, size, [&](std::span<std::uint8_t> bytes) {
            // A timed one looks only at the end, where a copy that stopped short would show.
            const Bytes start = checked ? 0_B : size - smallestChunk;
            lab.link().blamingLastMove([&] {
                checkOnHost(lab.link(), &bytes[start.count], Rect::of({start, size - start}), seed);
            });
        });
    };
    once(true);
    return sampleTransfer(lab, [&] { return once(false); });
}

// The host writes, a kernel transforms, the host reads.
Spread timeRoundTrip(Lab &lab, Transfer &transfer, Route route, Bytes size)
{
    const Layout layout = usualLayout(lab.device());
    const Bytes tile = std::min(layout.tile, size);
    const Launch transform{
        .kernel = builtInKernel("transfer.cl", "transform"),
        .groups = size / tile,
        .groupSize = layout.groupSize,
        .arguments = {&transfer.region(), static_cast<std::uint32_t>(tile / 16_B)},
        .range = {0_B, size}};
    const auto once = [&] {
        std::uint64_t sent = 0;
        const Stopwatch watch(lab.clock());
        transfer.upload(route, size, [&](std::span<std::uint8_t> bytes) {
            sent = rampOnHost(lab.link(), bytes, lab.nextSeed());
        });
        lab.driver().run(transform);
        transfer.download(route, size, [&](std::span<std::uint8_t> bytes) {
            requireSumOnHost(lab.link(), bytes, sent * 3 + size / 8_B);
        });
        return watch.seconds();
    };
    once();
    return sampleTransfer(lab, once);
}

std::string routeName(Route route, MemoryKind kind, bool roundTrip)
{
    switch (route) {
    case Route::Pageable: return isSvm(kind) ? Entry::svmCopy : Entry::pageable;
    case Route::Pinned: return isSvm(kind) ? Entry::svmCopyPinned : Entry::pinned;
    case Route::MapInPlace: return roundTrip ? Entry::mapInPlace : Entry::map;
    case Route::MapCopy: return Entry::mapCopy;
    }
    return {};
}

using Timer = Spread (*)(Lab &, Transfer &, Route, Bytes);

// A map moved no data if the largest took hardly longer than the smallest: no bus is that fast.
// A busy host only ever adds time, so the quickest of several tries counts.
bool isZeroCopy(const std::function<Spread(Bytes)> &secondsFor, const Spread &first, Bytes size,
                int tries)
{
    constexpr double fasterThanAnyBus = 1e12;
    const double smallest =
        std::min({secondsFor(smallestChunk).median, secondsFor(smallestChunk).median,
                  secondsFor(smallestChunk).median});
    const double limit = smallest * 4 + size.real() / fasterThanAnyBus;
    bool quick = first.low < limit;
    while (!quick && --tries > 0)
        quick = secondsFor(size).low < limit;
    return quick;
}

void measureRoute(Lab &lab, Transfer &transfer, const Metric &metric, Sample sample, Timer timer,
                  Route route, Bytes largest)
{
    constexpr Bytes leastToTell = 8_MiB;
    if (route == Route::MapInPlace && timer != timeRoundTrip && !lab.isLaterTurn()) {
        sample.size = largest;
        if (largest < leastToTell)
            return;
        lab.measure(metric, sample, [&](Sample &result) {
            const Spread seconds = timer(lab, transfer, route, largest);
            if (isZeroCopy([&](Bytes size) { return timer(lab, transfer, route, size); }, seconds,
                           largest, isDiscrete(lab.device()) ? 3 : 20))
                result.reason = Reason::ZeroCopy;
            else
                setValue(result, ratesOf(largest, seconds));
        });
        if (sizesTimed(lab, metric, sample.series).empty())
            return;
    }
    for (const Bytes size : sizesUpTo(largest, 4)) {
        // Those at which routes, kinds and runs are compared.
        if (lab.isLaterTurn() && size != largest && size != smallestChunk && size != 1_MiB)
            continue;
        sample.size = size;
        if (!lab.measure(metric, sample, [&](Sample &result) {
                setValue(result, ratesOf(size, timer(lab, transfer, route, size)));
            }))
            return;
    }
}

// Whether kernel and host see each other's writes with no map between. No timing is needed.
bool sharesHostMemory(Lab &lab, Bytes alignment)
{
    constexpr Bytes checked = 256_B;
    const RegionPtr region =
        lab.allocate({MemoryKind::UseHostPtr,
                      std::min(1_MiB, roundDown(lab.allowance().size, 4_KiB)), alignment});
    const std::span host(region->hostAddress(), checked.count);
    Region &scratch = lab.prover().scratch();
    const auto copy = [&](const Region &to, const Region &from) {
        lab.driver().run({.kernel = builtInKernel("transfer.cl", "copyBytes"),
                          .arguments = {&to, &from, static_cast<std::uint32_t>(checked.count)},
                          .range = {0_B, checked}});
    };

    Data bytes(checked.count);
    const Seed fromDevice = lab.nextSeed();
    lab.prover().fill(scratch, {0_B, checked}, fromDevice);
    copy(*region, scratch);
    const bool hostSeesKernel = !firstMismatch(host, 0_B, fromDevice);

    const Seed fromHost = lab.nextSeed();
    writePattern(host, 0_B, fromHost);
    copy(scratch, *region);
    scratch.read(0_B, bytes);
    return hostSeesKernel && !firstMismatch(bytes, 0_B, fromHost);
}

void sweepAlignment(Lab &lab)
{
    for (const Bytes alignment :
         {2_MiB, 64_KiB, 4_KiB, 1_KiB, 512_B, 256_B, 128_B, 64_B, 32_B, 16_B, 8_B, 4_B}) {
        if (!lab.measure(Entry::zeroCopy, {.at = alignment.count}, [&](Sample &sample) {
                sample.value = sharesHostMemory(lab, alignment) ? 1 : 0;
            }))
            return;
    }
}

} // namespace

void catalogue::Transfer::run(Lab &lab, MemoryKind kind)
{
    if (factsOf(kind).overPages && !isSvm(kind) && !lab.isLaterTurn())
        sweepAlignment(lab);

    Bytes largest;
    for (const Sample &earlier : lab.trial().samples)
        if (earlier.subject == lab.subject() && earlier.unit == Unit::Rate && earlier.value)
            largest = std::max(largest, earlier.size.value_or(0_B));
    if (!lab.isLaterTurn()) {
        largest = workingSize(lab, kind, likelySize(lab, kind, 256_MiB, copiesHeld), 1);
        if (!findSample(lab.trial(), Calls::unaligned, kind))
            lookForSlowAlignment(lab, kind, largest);
    }
    if (largest == 0_B)
        return;
    clmemlab::Transfer transfer(lab, kind, largest);
    for (const auto &[metric, timer] : {std::pair<const Metric *, Timer>{&upload, timeUpload},
                                        {&download, timeDownload},
                                        {&roundTrip, timeRoundTrip}}) {
        const bool bothWays = metric == &roundTrip;
        for (const Route route :
             {Route::Pageable, Route::Pinned, Route::MapInPlace, Route::MapCopy})
            if (route != Route::MapCopy || bothWays)
                measureRoute(lab, transfer, *metric, {.series = routeName(route, kind, bothWays)},
                             timer, route, bothWays ? std::min(largest, 64_MiB) : largest);
    }
}

} // namespace clmemlab
