#include "lab/failure.h"

namespace clmemlab {

Outcome outcomeOf(const std::function<void()> &body)
{
    try {
        body();
        return {};
    } catch (const Failure &failure) {
        return failure.outcome;
    } catch (const std::bad_alloc &) {
        return {.status = Status::Budget, .reason = Reason::HostRefused};
    }
}

} // namespace clmemlab
