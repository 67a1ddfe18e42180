#include "model/pattern.h"

#include "kernels/pattern.h"

#include <array>
#include <cstring>

namespace clmemlab {
namespace {

std::uint32_t patternWord(std::uint64_t index, Seed seed)
{
    std::uint32_t word =
        static_cast<std::uint32_t>(index) * PATTERN_STEP ^ PATTERN_SALT(index, seed);
    PATTERN_MIX(word);
    return word;
}

// The word before PATTERN_MIX.
std::uint32_t unmixed(std::uint32_t word)
{
    word ^= word >> 13U ^ word >> 26U;
    word *= 0xa5cb9243U; // the inverse of the multiplier
    return word ^ word >> 15U ^ word >> 30U;
}

// The pattern can be inverted, so wrong bytes may tell where, or with which seed, they were
// written.
void explain(Mismatch &mismatch, Seed seed)
{
    constexpr std::size_t enough = 16;
    constexpr std::uint32_t inverseStep = 0x0e8b2f51U;
    static_assert(inverseStep * PATTERN_STEP == 1);
    const Bytes start = roundUp(mismatch.offset, 4_B);
    const std::size_t skipped = (start - mismatch.offset).count;
    if (mismatch.actual.size() < skipped + enough)
        return;
    const auto found = std::span(mismatch.actual).subspan(skipped, enough);
    const auto isFrom = [&](std::uint64_t place, Seed someSeed) {
        std::array<std::uint8_t, enough> bytes{};
        writePattern(bytes, 4_B * place, someSeed);
        return std::ranges::equal(bytes, found);
    };
    std::uint32_t word = 0;
    std::memcpy(&word, found.data(), sizeof word);
    const std::uint64_t here = start / 4_B;
    const Seed olderSeed =
        (unmixed(word) ^ static_cast<std::uint32_t>(here) * PATTERN_STEP) - PATTERN_SALT(here, 0U);
    if (std::ranges::count(found, 0) == std::ssize(found)
        || (olderSeed != seed && isFrom(here, olderSeed)))
        mismatch.unwritten = Bytes{mismatch.actual.size()};
    for (std::uint64_t high = 0; high < 1_TiB / 4_B; high += std::uint64_t{1} << 32U) {
        const std::uint32_t low = (unmixed(word) ^ PATTERN_SALT(high, seed)) * inverseStep;
        if (high + low != here && isFrom(high + low, seed))
            mismatch.displaced = 4_B * (std::max(here, high + low) - std::min(here, high + low));
    }
}

// All of them share one salt, so the compiler makes vector code of it.
CLMEMLAB_FOR_EACH_CPU void writeWords(std::uint8_t *to, std::uint64_t first, std::uint64_t count,
                                      Seed seed)
{
    const std::uint32_t salt = PATTERN_SALT(first, seed);
    std::uint32_t stepped = static_cast<std::uint32_t>(first) * PATTERN_STEP;
    for (std::uint64_t index = 0; index < count; ++index, stepped += PATTERN_STEP) {
        std::uint32_t word = stepped ^ salt;
        PATTERN_MIX(word);
        std::memcpy(to + index * 4, &word, sizeof word);
    }
}

} // namespace

std::uint8_t Repeating::at(Bytes offset) const
{
    return static_cast<std::uint8_t>(first + (offset % size).count * PATTERN_FILL_STEP);
}

Data Repeating::bytes(Range range) const
{
    Data all;
    for (Bytes offset = range.offset; offset < range.end(); offset += 1_B)
        all.push_back(at(offset));
    return all;
}

void writePattern(std::span<std::uint8_t> bytes, Bytes offset, Seed seed)
{
    std::size_t done = 0;
    const auto writeByte = [&] {
        const std::uint64_t at = offset.count + done;
        bytes[done++] = static_cast<std::uint8_t>(patternWord(at / 4, seed) >> (at % 4 * 8));
    };
    while (done < bytes.size() && (offset.count + done) % 4 != 0)
        writeByte();

    while (bytes.size() - done >= 4) {
        constexpr std::uint64_t run = std::uint64_t{1} << 32U;
        const std::uint64_t first = (offset.count + done) / 4;
        const std::uint64_t words =
            std::min<std::uint64_t>((bytes.size() - done) / 4, run - first % run);
        writeWords(bytes.data() + done, first, words, seed);
        done += words * 4;
    }
    while (done < bytes.size())
        writeByte();
}

std::optional<Mismatch> firstMismatch(std::span<const std::uint8_t> bytes, Bytes offset, Seed seed)
{
    constexpr std::size_t blockSize = 16384;
    constexpr std::size_t bytesKept = 64;
    thread_local Data expected(blockSize);
    for (std::size_t start = 0; start < bytes.size(); start += blockSize) {
        const auto block = bytes.subspan(start, std::min(blockSize, bytes.size() - start));
        writePattern(std::span(expected).first(block.size()), offset + Bytes{start}, seed);
        if (std::memcmp(block.data(), expected.data(), block.size()) == 0)
            continue;
        const std::size_t at =
            start
            + static_cast<std::size_t>(std::ranges::mismatch(block, expected).in1 - block.begin());
        const auto actual = bytes.subspan(at, std::min(bytesKept, bytes.size() - at));
        Mismatch mismatch{offset + Bytes{at}, Data(actual.size()),
                          Data(actual.begin(), actual.end())};
        writePattern(mismatch.expected, mismatch.offset, seed);
        explain(mismatch, seed);
        return mismatch;
    }
    return std::nullopt;
}

} // namespace clmemlab
