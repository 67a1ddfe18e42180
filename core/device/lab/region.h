#pragma once

#include "host/pages.h"
#include "lab/failure.h"
#include "lab/link.h"

#include <memory>
#include <span>

namespace clmemlab {

// With the values of OpenCL's map flags.
enum class Access : std::uint8_t { Read = 1, ReadWrite = 3, Overwrite = 4 };

// And those of its migration flags.
enum class Migration : std::uint8_t { ToDevice = 0, ToHost = 1, ToDeviceUndefined = 2 };

struct RegionSetup
{
    Link *link = nullptr;
    std::uint32_t number = 0;
    MemoryKind kind = MemoryKind::Buffer;
    Bytes size{};
    HostPages pages{};                     // for the kinds that lie over the program's own
    const std::uint8_t *content = nullptr; // for the others: what the driver copies into it
    bool isPart = false;                   // of another region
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

    [[nodiscard]] bool isPart() const { return m_setup.isPart; }

    void read(Bytes offset, std::span<std::uint8_t> into, Form form = Form::Blocking) const;
    void write(Bytes offset, std::span<const std::uint8_t> from, Form form = Form::Blocking);
    void fill(Range range, Repeating pattern);
    // From a region of the same kind, which may be this one.
    void copy(Range range, const Region &from, Bytes fromOffset);
    void migrate(Migration migration);

    // Only buffers have these three.
    void read(const Rect &rect, std::uint8_t *into) const;
    void write(const Rect &rect, const std::uint8_t *from);
    void copy(const Rect &rect, const Region &from);
    // See Mapping.
    std::uint8_t *map(Range range, Access access);
    void unmap(std::uint8_t *mapped, Range range);

    // The host memory under a host pointer, or the shared address of SVM. Otherwise null.
    [[nodiscard]] virtual std::uint8_t *hostAddress() const { return m_setup.pages.get(); }

protected:
    [[nodiscard]] const std::uint8_t *content() const { return m_setup.content; }

    virtual void doRead(Range range, std::uint8_t *into, Form form) const = 0;
    virtual void doWrite(Range range, const std::uint8_t *from, Form form) = 0;
    virtual void doFill(Range range, Repeating pattern) = 0;
    virtual void doCopy(Range range, const Region &from, Bytes fromOffset) = 0;
    virtual void doMigrate(Migration migration) = 0;
    virtual void doReadRect(const Rect &, std::uint8_t *) const { throw notForKind(); }
    virtual void doWriteRect(const Rect &, const std::uint8_t *) { throw notForKind(); }
    virtual void doCopyRect(const Rect &, const Region &) { throw notForKind(); }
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
