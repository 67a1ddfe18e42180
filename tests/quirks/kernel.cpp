// What the kernel's GPU drivers say about video memory.
#include "quirks.h"

#include <array>
#include <bit>
#include <cstdarg>
#include <cstring>
#include <fstream>

#include <sys/syscall.h>
#include <unistd.h>

namespace quirks {
namespace {

constexpr unsigned long i915Query = 0xc0106479;
constexpr unsigned long xeQuery = 0xc0286440;

// As 64-bit words. A region has eleven, of which the first holds its class: 1 on the card.
template <std::size_t Header>
std::array<std::uint64_t, Header + 22> twoRegions(std::uint64_t freeOrUsed)
{
    std::array<std::uint64_t, Header + 22> words{2};
    words[Header + 1] = words[Header + 2] = std::uint64_t{1} << 36U;
    words[Header + 11] = 1;
    words[Header + 12] = number("global").value_or(0);
    words[Header + 13] = freeOrUsed;
    return words;
}

std::uint64_t visibleUse()
{
    return has("unprivileged") ? 0 : videoMemoryUsed();
}

int answerAsI915(const std::uint64_t *query)
{
    auto *item = std::bit_cast<std::uint64_t *>(query[1]);
    const auto answer = twoRegions<2>(number("global").value_or(0) - visibleUse());
    if (query[0] != 1 || item[0] != 4 || item[1] < sizeof answer)
        return -1;
    std::memcpy(std::bit_cast<void *>(item[2]), answer.data(), sizeof answer);
    item[1] = sizeof answer;
    return 0;
}

int answerAsXe(std::uint64_t *query)
{
    const auto answer = twoRegions<1>(visibleUse());
    const std::uint64_t withSize = 1U | sizeof answer << 32U;
    if (query[1] == withSize)
        std::memcpy(std::bit_cast<void *>(query[2]), answer.data(), sizeof answer);
    else if (query[1] != 1)
        return -1;
    query[1] = withSize;
    return 0;
}

} // namespace

void updateCounter()
{
    if (const auto file = text("counter"))
        std::ofstream(*file) << videoMemoryUsed() << '\n';
}

} // namespace quirks

// Reached only when this library is in LD_PRELOAD.
extern "C" int ioctl(int descriptor, unsigned long request, ...) // NOLINT(cert-dcl50-cpp): libc's
{
    va_list arguments;
    va_start(arguments, request);
    auto *query = va_arg(arguments, std::uint64_t *);
    va_end(arguments);
    if (request == quirks::i915Query)
        return quirks::answerAsI915(query);
    if (request == quirks::xeQuery)
        return quirks::answerAsXe(query);
    return static_cast<int>(syscall(SYS_ioctl, descriptor, request, query));
}
