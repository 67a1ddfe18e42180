#pragma once

#include "host/pages.h"
#include "lab/failure.h"
#include "lab/link.h"

#include <memory>
#include <span>

namespace clmemlab {

// With the values of OpenCL's map flags.
enum class Access : std::uint8_t { Read = 1, ReadWrite = 3, Overwrite = 4 };

struct RegionSetup
{
    Link *link = nullptr;
    std::uint32_t number = 0;
    MemoryKind kind = MemoryKind::Buffer;
    Bytes size{};
    HostPages pages{}; // for the kinds that lie over the program's own
};

// One allocation of any kind. Every operation is noted first, and has finished when it returns or
// throws a Failure.
class Region : NonCopyable
{
public:
    explicit Region(RegionSetup setup) : m_setup(std::move(setup)) {}
    virtual ~Region() = default;

    [[nodiscard]] std::uint32_t number() const { return m_setup.number; }
    [[nodiscard]] MemoryKind kind() const { return m_setup.kind; }
    [[nodiscard]] Bytes size() const { return m_setup.size; }
    [[nodiscard]] Link &link() const { return *m_setup.link; }

    void read(Bytes offset, std::span<std::uint8_t> into) const;
    void write(Bytes offset, std::span<const std::uint8_t> from);
    void fill(Range range, std::uint32_t word);
    // From the same range of a region of the same kind.
    void copy(const Region &from, Range range);
    // See Mapping.
    std::uint8_t *map(Range range, Access access);
    void unmap(std::uint8_t *mapped, Range range);

    // The host memory under a host pointer, or the shared address of SVM. Otherwise null.
    [[nodiscard]] virtual std::uint8_t *hostAddress() const { return m_setup.pages.get(); }

protected:
    virtual void doRead(Range range, std::uint8_t *into) const = 0;
    virtual void doWrite(Range range, const std::uint8_t *from) = 0;
    virtual void doFill(Range range, std::uint32_t word) = 0;
    virtual void doCopy(const Region &from, Range range) = 0;
    virtual std::uint8_t *doMap(Range range, Access access) = 0;
    virtual void doUnmap(std::uint8_t *mapped, Range range) = 0;

private:
    RegionSetup m_setup;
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

} // namespace clmemlab
