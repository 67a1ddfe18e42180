#include "lab/hostwork.h"

#include "lab/parallel.h"
#include "lab/slices.h"

#include <cstring>
#include <numeric>

namespace clmemlab {
namespace {

Operation onHost(const Link &link, Action action, std::span<const std::uint8_t> host,
                 std::uint64_t value)
{
    return link.withHost({.action = action, .range = {0_B, {host.size()}}, .value = value},
                         host.data());
}

// Gigabytes take seconds, in which a cancel must be heard. Less is done in one go, as it may be
// timed.
void inParts(Link &link, Range range, const std::function<void(Range)> &work)
{
    if (range.size <= 256_MiB)
        onEveryCore(range, work);
    else
        inSlices(link, range, [&](Range slice) { onEveryCore(slice, work); });
}

// Gives `work` each row's number, and the part of that row to work on.
void alongRows(Link &link, const Rect &rect, const std::function<void(std::uint64_t, Range)> &work)
{
    inParts(link, {0_B, rect.size()}, [&](Range part) {
        for (Bytes at = part.offset; at < part.end();) {
            const Bytes column = at % rect.width;
            const Bytes size = std::min(rect.width - column, part.end() - at);
            work(at / rect.width, {column, size});
            at += size;
        }
    });
}

void requireRowPattern(const std::uint8_t *host, const Rect &rect, std::uint64_t row, Range part,
                       Seed seed)
{
    requirePattern({host + (rect.startOf(row, rect.there) + part.offset).count, part.size.count},
                   rect.startOf(row, rect.here) + part.offset, seed);
}

// `offset` is where the bytes would be in the region.
void requireBlank(std::span<const std::uint8_t> bytes, Bytes offset)
{
    const auto wrong =
        std::ranges::find_if(bytes, [](std::uint8_t byte) { return byte != blankByte; });
    if (wrong != bytes.end())
        throw Failure{
            {.status = Status::Corrupted,
             .reason = Reason::BeyondRange,
             .mismatch = Mismatch{offset + Bytes{static_cast<std::uint64_t>(wrong - bytes.begin())},
                                  {blankByte},
                                  {*wrong}}}};
}

} // namespace

void fillOnHost(Link &link, std::uint8_t *host, const Rect &rect, Seed seed)
{
    link.note(link.withHost({.action = Action::HostFill, .value = seed, .rect = rect}, host));
    alongRows(link, rect, [&](std::uint64_t row, Range part) {
        writePattern({host + (rect.startOf(row, rect.there) + part.offset).count, part.size.count},
                     rect.startOf(row, rect.here) + part.offset, seed);
    });
}

void checkOnHost(Link &link, const std::uint8_t *host, const Rect &rect, Seed seed)
{
    link.note(link.withHost({.action = Action::HostCheck, .value = seed, .rect = rect}, host));
    alongRows(link, rect, [&](std::uint64_t row, Range part) {
        requireRowPattern(host, rect, row, part, seed);
    });
}

void blankOnHost(Link &link, std::uint8_t *host, const Rect &rect)
{
    const std::span all(host - hostGuard.count,
                        (rect.extent(rect.there).end() + hostGuard * 2).count);
    link.note(onHost(link, Action::HostBlank, all, blankByte));
    inParts(link, {0_B, {all.size()}},
            [&](Range part) { std::memset(&all[part.offset.count], blankByte, part.size.count); });
}

void checkReadOnHost(Link &link, const std::uint8_t *host, const Rect &rect, Seed seed)
{
    link.note(link.withHost(
        {.action = Action::HostCheck, .value = seed, .stride = hostGuard, .rect = rect}, host));
    alongRows(link, rect, [&](std::uint64_t row, Range part) {
        requireRowPattern(host, rect, row, part, seed);
        if (part.end() < rect.width)
            return;
        const Bytes end = rect.startOf(row, rect.there) + rect.width;
        const Bytes gap =
            row + 1 < rect.rows * rect.slices ? rect.startOf(row + 1, rect.there) - end : hostGuard;
        requireBlank({host + end.count, gap.count}, rect.startOf(row, rect.here) + rect.width);
    });
    const Bytes before = hostGuard + rect.there.offset;
    requireBlank({host - hostGuard.count, before.count}, rect.here.offset - before);
}

void touchOnHost(Link &link, std::span<std::uint8_t> host)
{
    constexpr Bytes page = 4_KiB;
    inParts(link, {0_B, {host.size()}}, [&](Range part) {
        for (Bytes at = part.offset; at < part.end(); at += page)
            host[at.count] = 0;
    });
}

// As light as it can be while touching every byte, so that it hides little of a transfer.
std::uint64_t rampOnHost(Link &link, std::span<std::uint8_t> host, std::uint64_t first)
{
    constexpr std::uint64_t step = 0x9e3779b97f4a7c15U; // changes every byte of a word
    Operation ramp = onHost(link, Action::HostRamp, host, first);
    ramp.stride = 8_B;
    ramp.step = step;
    link.note(ramp);
    std::uint64_t sum = 0;
    std::uint64_t word = first;
    for (std::size_t at = 0; at < host.size(); at += sizeof word, word += step) {
        std::memcpy(host.data() + at, &word, sizeof word);
        sum += word;
    }
    return sum;
}

void requireSumOnHost(Link &link, std::span<const std::uint8_t> host, std::uint64_t sum)
{
    Operation expectation = onHost(link, Action::HostSum, host, sum);
    expectation.stride = 8_B;
    link.note(expectation);
    for (std::size_t at = 0; at < host.size(); at += sizeof sum) {
        std::uint64_t word = 0;
        std::memcpy(&word, host.data() + at, sizeof word);
        sum -= word;
    }
    if (sum != 0)
        throw wrongResult();
}

void clear(Region &region, Bytes size)
{
    region.link().note({.action = Action::HostRamp, .range = {0_B, size}, .stride = 8_B});
    region.write(0_B, Data(size.count));
}

std::uint32_t sumOfWords(const Region &region, std::size_t count)
{
    std::vector<std::uint32_t> words(count);
    region.read(0_B, bytesOf(words));
    return std::reduce(words.begin(), words.end());
}

void requireSumOfWords(const Region &region, std::size_t count, std::uint32_t sum, Bytes offset)
{
    const std::uint32_t found = sumOfWords(region, count);
    region.link().note({.action = Action::HostSum,
                        .range = {0_B, 4_B * count},
                        .value = sum,
                        .stride = 4_B,
                        .concludes = true});
    if (found != sum)
        throw wrongResult(offset);
}

} // namespace clmemlab
