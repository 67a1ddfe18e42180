#pragma once

#include "lab/failure.h"

#include <memory>
#include <span>

namespace clmemlab {

// A base for what others point at, and so is neither copied nor moved.
class Pinned
{
public:
    Pinned(const Pinned &) = delete;
    Pinned(Pinned &&) = delete;
    Pinned &operator=(const Pinned &) = delete;
    Pinned &operator=(Pinned &&) = delete;

protected:
    Pinned() = default;
    ~Pinned() = default;
};

enum class Access : std::uint8_t { Read, ReadWrite, Overwrite };

// One allocation of any kind. Every operation has finished when it returns, or throws a Failure.
class Region : Pinned
{
public:
    Region(MemoryKind kind, Bytes size) : m_kind(kind), m_size(size) {}
    virtual ~Region() = default;

    [[nodiscard]] MemoryKind kind() const { return m_kind; }
    [[nodiscard]] Bytes size() const { return m_size; }

    virtual void read(Bytes offset, std::span<std::uint8_t> into) const = 0;
    virtual void write(Bytes offset, std::span<const std::uint8_t> from) = 0;
    virtual void fill(Range range, std::uint32_t word) = 0;
    // From the same range of a region of the same kind.
    virtual void copy(const Region &from, Range range) = 0;
    // Only buffers have these. It must go before this region does.
    virtual std::unique_ptr<Region> subRegion(Range range) = 0;

    // See Mapping.
    virtual std::uint8_t *map(Range range, Access access) = 0;
    virtual void unmap(std::uint8_t *mapped, Range range) = 0;

    // The host memory under a host pointer, or the shared address of SVM. Otherwise null.
    [[nodiscard]] virtual std::uint8_t *hostAddress() const = 0;

private:
    MemoryKind m_kind;
    Bytes m_size;
};

using RegionPtr = std::shared_ptr<Region>;

// An array of plain values, as the bytes that a region reads into or writes from.
template <typename Values>
auto bytesOf(Values &values)
{
    const std::span all(values);
    using Byte = std::conditional_t<std::is_const_v<typename decltype(all)::element_type>,
                                    const std::uint8_t, std::uint8_t>;
    return std::span<Byte>(reinterpret_cast<Byte *>(all.data()), all.size_bytes());
}

// The first 32 bits of a region, where kernels leave a result.
inline std::uint32_t readWord(const Region &region)
{
    std::array<std::uint32_t, 1> word{};
    region.read(0_B, bytesOf(word));
    return word[0];
}

} // namespace clmemlab
