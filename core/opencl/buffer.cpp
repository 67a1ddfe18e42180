#include "opencl/regions.h"

namespace clmemlab::opencl {
namespace {

class BufferRegion final : public DeviceRegion
{
public:
    explicit BufferRegion(const RegionSetup &setup) : DeviceRegion(setup)
    {
        cl_mem_flags flags = setup.flags;
        if (kind() == MemoryKind::AllocHostPtr)
            flags |= CL_MEM_ALLOC_HOST_PTR;
        if (kind() == MemoryKind::UseHostPtr) {
            flags |= CL_MEM_USE_HOST_PTR;
            m_pages = hostPages(size(), setup.alignment);
        }
        m_buffer = queue().create(call("clCreateBuffer"), [&](cl_int *code) {
            return clCreateBuffer(queue().context, flags, size().count, m_pages.get(), code);
        });
    }

    BufferRegion(const RegionSetup &setup, cl_mem part) : DeviceRegion(setup), m_buffer(part) {}

    ~BufferRegion() override
    {
        settleBefore("clReleaseMemObject");
        clReleaseMemObject(m_buffer);
    }

    void read(Bytes offset, std::span<std::uint8_t> into) const override
    {
        queue().run(call("clEnqueueReadBuffer", {offset, {into.size()}}), [&] {
            return clEnqueueReadBuffer(queue().commands, m_buffer, CL_TRUE, offset.count,
                                       into.size(), into.data(), 0, nullptr, nullptr);
        });
    }

    void write(Bytes offset, std::span<const std::uint8_t> from) override
    {
        // A blocking write only promises that the source may be reused.
        runToEnd(call("clEnqueueWriteBuffer", {offset, {from.size()}}), [&] {
            return clEnqueueWriteBuffer(queue().commands, m_buffer, CL_TRUE, offset.count,
                                        from.size(), from.data(), 0, nullptr, nullptr);
        });
    }

    void fill(Range range, std::uint32_t word) override
    {
        runToEnd(call("clEnqueueFillBuffer", range), [&] {
            return clEnqueueFillBuffer(queue().commands, m_buffer, &word, sizeof word,
                                       range.offset.count, range.size.count, 0, nullptr, nullptr);
        });
    }

    void copy(const Region &from, Range range) override
    {
        runToEnd(call("clEnqueueCopyBuffer", range), [&] {
            return clEnqueueCopyBuffer(
                queue().commands, dynamic_cast<const BufferRegion &>(from).m_buffer, m_buffer,
                range.offset.count, range.offset.count, range.size.count, 0, nullptr, nullptr);
        });
    }

    std::unique_ptr<Region> subRegion(Range range) override
    {
        const cl_buffer_region part{range.offset.count, range.size.count};
        return std::make_unique<BufferRegion>(
            RegionSetup{queue(), number(), kind(), range.size},
            queue().create(call("clCreateSubBuffer", range), [&](cl_int *code) {
                return clCreateSubBuffer(m_buffer, 0, CL_BUFFER_CREATE_TYPE_REGION, &part, code);
            }));
    }

    std::uint8_t *map(Range range, Access access) override
    {
        return static_cast<std::uint8_t *>(
            queue().create(call("clEnqueueMapBuffer", range), [&](cl_int *code) {
                return clEnqueueMapBuffer(queue().commands, m_buffer, CL_TRUE, mapFlags(access),
                                          range.offset.count, range.size.count, 0, nullptr, nullptr,
                                          code);
            }));
    }

    void unmap(std::uint8_t *mapped, Range range) override
    {
        runToEnd(call("clEnqueueUnmapMemObject", range), [&] {
            return clEnqueueUnmapMemObject(queue().commands, m_buffer, mapped, 0, nullptr, nullptr);
        });
    }

    [[nodiscard]] std::uint8_t *hostAddress() const override { return m_pages.get(); }

    cl_int bind(cl_kernel kernel, cl_uint index) const override
    {
        return clSetKernelArg(kernel, index, sizeof(cl_mem), static_cast<const void *>(&m_buffer));
    }

private:
    HostPages m_pages;
    cl_mem m_buffer = nullptr;
};

} // namespace

std::unique_ptr<Region> makeBufferRegion(const RegionSetup &setup)
{
    return std::make_unique<BufferRegion>(setup);
}

} // namespace clmemlab::opencl
