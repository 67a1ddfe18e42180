#pragma once

#include "model/attempt.h"

#include <map>
#include <span>

namespace clmemlab {

// Follows a worker's operations, so that a step that fails can be told in few words.
class OperationLog
{
public:
    void add(const Operation &operation) { m_recent.push_back(operation); }
    // Between steps: of all that was done, only what is held matters from here on.
    void settle() { settle(m_recent.size()); }
    // Of the operations since then.
    [[nodiscard]] Replay replay(Status status) const;

private:
    struct Held
    {
        Operation creation{};
        std::optional<Operation> content{};
        std::optional<Operation> mapping{};
    };

    void settle(std::size_t count);
    void hold(const Operation &operation);

    std::map<std::uint32_t, Held> m_held;
    std::vector<Operation> m_recent;
};

// Runs that differ only by a constant advance become loops.
std::vector<Loop> inLoops(std::span<const Operation> operations);
// What the body has at a time round, from 0.
Operation advanced(Operation operation, std::uint64_t round);

} // namespace clmemlab
