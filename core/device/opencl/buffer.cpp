#include "opencl/regions.h"

namespace clmemlab::opencl {
namespace {

static_assert(factsOf(MemoryKind::AllocHostPtr).flag == CL_MEM_ALLOC_HOST_PTR
              && factsOf(MemoryKind::UseHostPtr).flag == CL_MEM_USE_HOST_PTR);
static_assert(static_cast<int>(Access::Read) == CL_MAP_READ
              && static_cast<int>(Access::ReadWrite) == (CL_MAP_READ | CL_MAP_WRITE)
              && static_cast<int>(Access::Overwrite) == CL_MAP_WRITE_INVALIDATE_REGION);

class BufferRegion final : public DeviceRegion
{
public:
    BufferRegion(RegionSetup setup, const Queue &queue, cl_mem_flags flags)
        : DeviceRegion(std::move(setup), queue)
    {
        m_buffer = create(link(), call(factsOf(kind()).call), [&](cl_int *code) {
            return cl::Buffer(*queue.context, flags | factsOf(kind()).flag, size().count,
                              Region::hostAddress(), code);
        });
    }

    BufferRegion(RegionSetup setup, BufferRegion &parent, Bytes offset)
        : DeviceRegion(std::move(setup), parent.queue())
    {
        const cl_buffer_region part{offset.count, size().count};
        m_buffer =
            create(link(), parent.call("clCreateSubBuffer", {offset, size()}), [&](cl_int *code) {
                return parent.m_buffer.createSubBuffer(0, CL_BUFFER_CREATE_TYPE_REGION, &part,
                                                       code);
            });
    }

    ~BufferRegion() override { settleBefore("clReleaseMemObject"); }

    cl_int bind(cl::Kernel &kernel, cl_uint index) const override
    {
        return kernel.setArg(index, m_buffer);
    }

private:
    void doRead(Range range, std::uint8_t *into) const override
    {
        run(link(), call("clEnqueueReadBuffer", range), [&] {
            return commands().enqueueReadBuffer(m_buffer, CL_TRUE, range.offset.count,
                                                range.size.count, into);
        });
    }

    void doWrite(Range range, const std::uint8_t *from) override
    {
        // A blocking write only promises that the source may be reused.
        runToEnd(call("clEnqueueWriteBuffer", range), [&] {
            return commands().enqueueWriteBuffer(m_buffer, CL_TRUE, range.offset.count,
                                                 range.size.count, from);
        });
    }

    void doFill(Range range, std::uint32_t word) override
    {
        runToEnd(call("clEnqueueFillBuffer", range), [&] {
            return commands().enqueueFillBuffer(m_buffer, word, range.offset.count,
                                                range.size.count);
        });
    }

    void doCopy(const Region &from, Range range) override
    {
        runToEnd(call("clEnqueueCopyBuffer", range), [&] {
            return commands().enqueueCopyBuffer(dynamic_cast<const BufferRegion &>(from).m_buffer,
                                                m_buffer, range.offset.count, range.offset.count,
                                                range.size.count);
        });
    }

    std::uint8_t *doMap(Range range, Access access) override
    {
        return static_cast<std::uint8_t *>(
            create(link(), call("clEnqueueMapBuffer", range), [&](cl_int *code) {
                return commands().enqueueMapBuffer(
                    m_buffer, CL_TRUE, static_cast<cl_map_flags>(access), range.offset.count,
                    range.size.count, nullptr, nullptr, code);
            }));
    }

    void doUnmap(std::uint8_t *mapped, Range range) override
    {
        runToEnd(call("clEnqueueUnmapMemObject", range),
                 [&] { return commands().enqueueUnmapMemObject(m_buffer, mapped); });
    }

    cl::Buffer m_buffer;
};

} // namespace

std::unique_ptr<Region> makeBufferRegion(RegionSetup setup, const Queue &queue, cl_mem_flags flags)
{
    return std::make_unique<BufferRegion>(std::move(setup), queue, flags);
}

std::unique_ptr<Region> makeSubBuffer(RegionSetup setup, Region &parent, Bytes offset)
{
    return std::make_unique<BufferRegion>(std::move(setup), dynamic_cast<BufferRegion &>(parent),
                                          offset);
}

} // namespace clmemlab::opencl
