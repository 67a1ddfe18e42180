#include "lab/hostwork.h"

#include "lab/slices.h"

#include <cstring>
#include <numeric>

namespace clmemlab {
namespace {

Operation onHost(const Link &link, Action action, std::span<const std::uint8_t> host, Bytes offset,
                 std::uint64_t value)
{
    return {.action = action,
            .other = link.regionMappedAt(host.data()),
            .range = {offset, {host.size()}},
            .value = value};
}

// Gigabytes take seconds, in which a cancel must be heard. Less is done in one go, as it may be
// timed.
void inParts(Link &link, Range range, const std::function<void(Range)> &work)
{
    if (range.size <= 256_MiB)
        work(range);
    else
        inSlices(link, range, work);
}

} // namespace

void fillOnHost(Link &link, std::span<std::uint8_t> host, Bytes offset, Seed seed)
{
    link.note(onHost(link, Action::HostFill, host, offset, seed));
    inParts(link, {offset, {host.size()}}, [&](Range part) {
        writePattern(host.subspan((part.offset - offset).count, part.size.count), part.offset,
                     seed);
    });
}

void checkOnHost(Link &link, std::span<const std::uint8_t> host, Bytes offset, Seed seed)
{
    link.note(onHost(link, Action::HostCheck, host, offset, seed));
    inParts(link, {offset, {host.size()}}, [&](Range part) {
        requirePattern(host.subspan((part.offset - offset).count, part.size.count), part.offset,
                       seed);
    });
}

// As light as it can be while touching every byte, so that it hides little of a transfer.
std::uint64_t rampOnHost(Link &link, std::span<std::uint8_t> host, std::uint64_t first)
{
    constexpr std::uint64_t step = 0x9e3779b97f4a7c15U; // changes every byte of a word
    Operation ramp = onHost(link, Action::HostRamp, host, 0_B, first);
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
    Operation expectation = onHost(link, Action::HostSum, host, 0_B, sum);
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
