#pragma once

#include "inspect/liveregion.h"
#include "support/support.h"

namespace clmemlab {

// The inspector's regions, with their work waited for. What fails throws, which fails the test.
std::shared_ptr<Session> openSession(const Plan &plan = {});
std::shared_ptr<LiveRegion> createRegion(const std::shared_ptr<Session> &session,
                                         const CreateRegion &request);
RegionAnswer work(LiveRegion &region, const RegionWork &what);

// The pattern, at any size and at once.
class EndlessSource final : public Source
{
public:
    explicit EndlessSource(Bytes size) : Source("endless", size) {}
    Cells peek(Range range) override { return expected(range); }
};

} // namespace clmemlab
