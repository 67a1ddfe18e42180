#include "lab/pattern.h"

#include "kernels/pattern.h"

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

} // namespace

void writePattern(std::span<std::uint8_t> bytes, Bytes offset, Seed seed)
{
    std::size_t done = 0;
    const auto writeByte = [&] {
        const std::uint64_t at = offset.count + done;
        bytes[done++] = static_cast<std::uint8_t>(patternWord(at / 4, seed) >> (at % 4 * 8));
    };
    while (done < bytes.size() && (offset.count + done) % 4 != 0)
        writeByte();
    // In runs that share a salt, which the compiler turns into vector code.
    while (bytes.size() - done >= 4) {
        constexpr std::uint64_t run = std::uint64_t{1} << 32U;
        const std::uint64_t first = (offset.count + done) / 4;
        const std::uint64_t words =
            std::min<std::uint64_t>((bytes.size() - done) / 4, run - first % run);
        const std::uint32_t salt = PATTERN_SALT(first, seed);
        std::uint8_t *to = bytes.data() + done;
        std::uint32_t stepped = static_cast<std::uint32_t>(first) * PATTERN_STEP;
        for (std::uint64_t index = 0; index < words; ++index, stepped += PATTERN_STEP) {
            std::uint32_t word = stepped ^ salt;
            PATTERN_MIX(word);
            std::memcpy(to + index * 4, &word, sizeof word);
        }
        done += words * 4;
    }
    while (done < bytes.size())
        writeByte();
}

std::optional<Mismatch> firstMismatch(std::span<const std::uint8_t> bytes, Bytes offset, Seed seed)
{
    constexpr std::size_t blockSize = 16384;
    constexpr std::size_t bytesKept = 64;
    Data expected;
    for (std::size_t start = 0; start < bytes.size(); start += blockSize) {
        const auto block = bytes.subspan(start, std::min(blockSize, bytes.size() - start));
        expected.resize(block.size());
        writePattern(expected, offset + Bytes{start}, seed);
        if (std::memcmp(block.data(), expected.data(), block.size()) == 0)
            continue;
        const std::size_t at =
            start
            + static_cast<std::size_t>(std::ranges::mismatch(block, expected).in1 - block.begin());
        const auto actual = bytes.subspan(at, std::min(bytesKept, bytes.size() - at));
        Mismatch mismatch{offset + Bytes{at}, Data(actual.size()),
                          Data(actual.begin(), actual.end())};
        writePattern(mismatch.expected, mismatch.offset, seed);
        return mismatch;
    }
    return std::nullopt;
}

} // namespace clmemlab
