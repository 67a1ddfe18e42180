#include "host/pages.h"

#include <sys/mman.h>

namespace clmemlab {

HostPages allocatePages(Bytes size)
{
    constexpr Bytes hugePage = 2_MiB;
    const std::size_t length = (size + hugePage).count;
    void *const start =
        mmap(nullptr, length, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (start == MAP_FAILED)
        return nullptr;
    madvise(start, length, MADV_HUGEPAGE);

    void *aligned = start;
    std::size_t space = length;
    std::align(hugePage.count, size.count, aligned, space);
    return {static_cast<std::uint8_t *>(aligned), [=](std::uint8_t *) { munmap(start, length); }};
}

} // namespace clmemlab
