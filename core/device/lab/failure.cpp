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

void requirePattern(std::span<const std::uint8_t> bytes, Bytes offset, Seed seed)
{
    if (const auto mismatch = firstMismatch(bytes, offset, seed))
        throw Failure{
            {.status = Status::Corrupted, .reason = Reason::HostDisagrees, .mismatch = mismatch}};
}

} // namespace clmemlab
