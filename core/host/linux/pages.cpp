#include "host/pages.h"

#include <sys/mman.h>
#include <sys/prctl.h>
#include <unistd.h>

namespace clmemlab {

namespace {

void protect(std::span<const std::uint8_t> bytes, int access)
{
    const std::size_t inPage =
        reinterpret_cast<std::uintptr_t>(bytes.data()) % static_cast<std::size_t>(getpagesize());
    mprotect(const_cast<std::uint8_t *>(bytes.data()) - inPage, inPage + bytes.size(), access);
}

} // namespace

ReadOnlyPages::ReadOnlyPages(std::span<const std::uint8_t> bytes) : m_bytes(bytes)
{
    protect(bytes, PROT_READ);
}

ReadOnlyPages::~ReadOnlyPages()
{
    protect(m_bytes, PROT_READ | PROT_WRITE);
}

HostPages hostPages(Bytes size, Bytes alignment)
{
    const Bytes shift = alignment % hugePage;
    const std::size_t length = (size + shift + hugePage).count;
    void *const start =
        mmap(nullptr, length, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (start == MAP_FAILED)
        throw std::bad_alloc();
    madvise(start, length, MADV_HUGEPAGE);

    void *aligned = start;
    std::size_t space = length;
    std::align(hugePage.count, (size + shift).count, aligned, space);
    return {static_cast<std::uint8_t *>(aligned) + shift.count,
            [=](std::uint8_t *) { munmap(start, length); }};
}

HostPages reservedPages(Bytes size)
{
    void *const start = mmap(nullptr, size.count, PROT_READ | PROT_WRITE,
                             MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
    if (start == MAP_FAILED)
        return nullptr;
    madvise(start, size.count, MADV_NOHUGEPAGE);
    return {static_cast<std::uint8_t *>(start), [=](std::uint8_t *) { munmap(start, size.count); }};
}

SmallPages::SmallPages() : m_before(prctl(PR_GET_THP_DISABLE, 0, 0, 0, 0))
{
    prctl(PR_SET_THP_DISABLE, 1, 0, 0, 0);
}

SmallPages::~SmallPages()
{
    prctl(PR_SET_THP_DISABLE, m_before > 0 ? 1 : 0, 0, 0, 0);
}

} // namespace clmemlab
