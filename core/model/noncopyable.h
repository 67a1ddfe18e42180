#pragma once

namespace clmemlab {

// A base for what others point at, and so is neither copied nor moved.
class NonCopyable
{
public:
    NonCopyable(const NonCopyable &) = delete;
    NonCopyable(NonCopyable &&) = delete;
    NonCopyable &operator=(const NonCopyable &) = delete;
    NonCopyable &operator=(NonCopyable &&) = delete;

protected:
    NonCopyable() = default;
    ~NonCopyable() = default;
};

} // namespace clmemlab
