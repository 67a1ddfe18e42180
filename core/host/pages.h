#pragma once

#include "model/bytes.h"
#include "model/noncopyable.h"

#include <memory>
#include <span>

namespace clmemlab {

using HostPages = std::shared_ptr<std::uint8_t>;

constexpr Bytes hugePage = 2_MiB;

// Untouched host memory straight from the kernel. Its address is a multiple of `alignment` and,
// below a huge page, of nothing larger. Throws std::bad_alloc when it is refused.
HostPages hostPages(Bytes size, Bytes alignment = hugePage);
// The same, but only addresses: a page takes memory when it is touched. Null when it is refused.
HostPages reservedPages(Bytes size);

// While this lives, the pages that hold these bytes cannot be written. They are from hostPages().
class ReadOnlyPages : NonCopyable
{
public:
    explicit ReadOnlyPages(std::span<const std::uint8_t> bytes);
    ~ReadOnlyPages();

private:
    std::span<const std::uint8_t> m_bytes;
};

// While this lives, the process gets no new huge pages, as most programs get none.
class SmallPages
{
public:
    SmallPages();
    ~SmallPages();
    SmallPages(const SmallPages &) = delete;
    SmallPages &operator=(const SmallPages &) = delete;

private:
    int m_before;
};

} // namespace clmemlab
