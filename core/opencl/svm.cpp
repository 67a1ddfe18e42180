#include "opencl/regions.h"

namespace clmemlab::opencl {
namespace {

class SvmRegion final : public DeviceRegion
{
public:
    explicit SvmRegion(const RegionSetup &setup) : DeviceRegion(setup)
    {
        if (kind() == MemoryKind::SvmSystem) {
            m_pages = setup.pages ? setup.pages : hostPages(size());
            m_address = m_pages.get();
            return;
        }
        cl_svm_mem_flags flags = setup.flags;
        if (kind() == MemoryKind::SvmFine)
            flags |= CL_MEM_SVM_FINE_GRAIN_BUFFER;
        queue().link->announce(call("clSVMAlloc"));
        // The default alignment: PoCL refuses several that the specification allows.
        m_address =
            static_cast<std::uint8_t *>(clSVMAlloc(queue().context, flags, size().count, 0));
        if (!m_address)
            throw Failure{
                {.status = Status::Refused, .call = call("clSVMAlloc"), .errorName = "NULL"}};
    }

    ~SvmRegion() override
    {
        settleBefore(m_pages ? "clFinish" : "clSVMFree");
        if (!m_pages)
            clSVMFree(queue().context, m_address);
    }

    void read(Bytes offset, std::span<std::uint8_t> into) const override
    {
        move(into.data(), m_address + offset.count, {offset, {into.size()}});
    }

    void write(Bytes offset, std::span<const std::uint8_t> from) override
    {
        move(m_address + offset.count, from.data(), {offset, {from.size()}});
    }

    void fill(Range range, std::uint32_t word) override
    {
        runToEnd(call("clEnqueueSVMMemFill", range), [&] {
            return clEnqueueSVMMemFill(queue().commands, m_address + range.offset.count, &word,
                                       sizeof word, range.size.count, 0, nullptr, nullptr);
        });
    }

    void copy(const Region &from, Range range) override
    {
        move(m_address + range.offset.count, from.hostAddress() + range.offset.count, range);
    }

    std::unique_ptr<Region> subRegion(Range) override
    {
        throw Failure{{.status = Status::Unsupported, .reason = Reason::NotForKind}};
    }

    // Only coarse-grained memory needs a map; the host may touch the others at any time.
    std::uint8_t *map(Range range, Access access) override
    {
        std::uint8_t *start = m_address + range.offset.count;
        if (kind() == MemoryKind::SvmCoarse)
            queue().run(call("clEnqueueSVMMap", range), [&] {
                return clEnqueueSVMMap(queue().commands, CL_TRUE, mapFlags(access), start,
                                       range.size.count, 0, nullptr, nullptr);
            });
        return start;
    }

    void unmap(std::uint8_t *mapped, Range range) override
    {
        if (kind() != MemoryKind::SvmCoarse)
            return;
        runToEnd(call("clEnqueueSVMUnmap", range),
                 [&] { return clEnqueueSVMUnmap(queue().commands, mapped, 0, nullptr, nullptr); });
    }

    [[nodiscard]] std::uint8_t *hostAddress() const override { return m_address; }

    cl_int bind(cl_kernel kernel, cl_uint index) const override
    {
        return clSetKernelArgSVMPointer(kernel, index, m_address);
    }

private:
    void move(void *to, const void *from, Range range) const
    {
        queue().run(call("clEnqueueSVMMemcpy", range), [&] {
            return clEnqueueSVMMemcpy(queue().commands, CL_TRUE, to, from, range.size.count, 0,
                                      nullptr, nullptr);
        });
    }

    HostPages m_pages;
    std::uint8_t *m_address = nullptr;
};

} // namespace

std::unique_ptr<Region> makeSvmRegion(const RegionSetup &setup)
{
    return std::make_unique<SvmRegion>(setup);
}

} // namespace clmemlab::opencl
