#include "inspector/regiontools.h"

namespace clmemlab {

Range RegionTools::scalarsIn(Range range) const
{
    const Bytes size = sizeOf(element().scalar);
    const Bytes phase = format->origin() % size;
    const Bytes begin = roundUp(range.offset - phase, size) + phase;
    return {begin, roundDown(range.end() - begin, size)};
}

void RegionTools::run(const QString &activity, RegionWork work, const Done &done,
                      const std::function<void(const QString &)> &failed) const
{
    if (!jobs->isFree())
        return;
    const auto answered = [jobs = jobs, done, failed](const Session::Answer &answer) {
        const double seconds = jobs->finish();
        if (answer) {
            done(*answer, seconds);
            return;
        }
        jobs->complain(answer.error());
        if (failed)
            failed(answer.error());
    };
    jobs->start(region->session(), region->perform(std::move(work), jobs, answered), activity);
}

} // namespace clmemlab
