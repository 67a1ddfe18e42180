#include "calls/alignment.h"

#include "lab/hostwork.h"

namespace clmemlab {

namespace {

constexpr Bytes largestAlignment = 64_KiB;
constexpr double slowFrom = 3;

// A busy host only ever adds time, so the quickest of several tries counts.
void compareAlignments(Sample &sample, const std::function<double(Bytes)> &secondsAt)
{
    constexpr int mostTries = 7;
    double aligned = secondsAt(largestAlignment);
    const auto slowdownAt = [&](Bytes alignment, double enough) {
        double quickest = secondsAt(alignment);
        for (int tries = 1; tries < mostTries && (tries < 2 || quickest > aligned * enough);
             ++tries) {
            aligned = std::min(aligned, secondsAt(largestAlignment));
            quickest = std::min(quickest, secondsAt(alignment));
        }
        return quickest / aligned;
    };
    const double slowdown = slowdownAt(1_B, slowFrom);
    sample.value = slowdown;
    if (slowdown <= slowFrom)
        return;
    const double halfway = std::sqrt(slowdown);
    Bytes cure = largestAlignment;
    while (cure > 2_B && slowdownAt(cure / 2, halfway) <= halfway)
        cure = cure / 2;
    sample.at = cure.count;
}

} // namespace

void lookForSlowAlignment(Lab &lab, MemoryKind kind, Bytes largest)
{
    constexpr Bytes leastToTell = 1_MiB;
    const Bytes size = std::min(largest, 8_MiB);
    for (const Use use : {Use::Read, Use::Write}) {
        if (size < leastToTell || failureOf(lab.trial(), use, kind))
            continue;
        const Metric metric = catalogue::unalignedSlowdown(lab.subject().experiment);
        lab.measure(metric, {.series = std::string(nameOf(use)), .size = size},
                    [&](Sample &sample) {
                        const RegionPtr region = lab.allocate(kind, size);
                        const HostPages host = lab.allocateOnHost(size);
                        lab.prover().fill(*region, lab.nextSeed());
                        touchOnHost(lab.link(), {host.get(), (size + largestAlignment).count});
                        compareAlignments(sample, [&](Bytes alignment) {
                            const std::span bytes(host.get() + alignment.count, size.count);
                            return secondsOf(lab.clock(), [&] {
                                if (use == Use::Read)
                                    region->read(0_B, bytes);
                                else
                                    region->write(0_B, bytes);
                            });
                        });
                    });
    }
}

} // namespace clmemlab
