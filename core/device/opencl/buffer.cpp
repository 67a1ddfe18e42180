#include "host/libraries.h"
#include "opencl/regions.h"

namespace clmemlab::opencl {
namespace {

static_assert(factsOf(MemoryKind::AllocHostPtr).flag == CL_MEM_ALLOC_HOST_PTR
              && factsOf(MemoryKind::UseHostPtr).flag == CL_MEM_USE_HOST_PTR);
static_assert(static_cast<int>(Access::Read) == CL_MAP_READ
              && static_cast<int>(Access::ReadWrite) == (CL_MAP_READ | CL_MAP_WRITE)
              && static_cast<int>(Access::Overwrite) == CL_MAP_WRITE_INVALIDATE_REGION);

static_assert(static_cast<int>(Migration::ToHost) == CL_MIGRATE_MEM_OBJECT_HOST
              && static_cast<int>(Migration::ToDeviceUndefined)
                     == CL_MIGRATE_MEM_OBJECT_CONTENT_UNDEFINED);

std::array<std::size_t, 3> regionOf(const Rect &rect)
{
    return {rect.width.count, rect.rows, rect.slices};
}

class BufferRegion final : public DeviceRegion
{
public:
    BufferRegion(RegionSetup setup, const Queue &queue, const LargeBuffers &large)
        : DeviceRegion(std::move(setup), queue)
    {
        cl_mem_flags flags = CL_MEM_READ_WRITE | large.flag | factsOf(kind()).flag;
        void *host = Region::hostAddress();
        Call creation = call(factsOf(kind()).call);
        if (content()) {
            creation = call(Use::Create, creation.range,
                            host ? "CL_MEM_USE_HOST_PTR" : "CL_MEM_COPY_HOST_PTR");
            flags |= host ? 0 : CL_MEM_COPY_HOST_PTR;
            host = host ? host : const_cast<std::uint8_t *>(content());
        }
        // It is from OpenCL 3.0, which a loader may lack.
        static const auto withProperties =
            reinterpret_cast<decltype(&clCreateBufferWithProperties)>(
                findFunction("clCreateBufferWithProperties"));
        if (large.property != 0 && !withProperties)
            throw notForKind();
        m_buffer = create(link(), creation, [&](cl_int *code) {
            if (large.property == 0)
                return cl::Buffer(*queue.context, flags, size().count, host, code);
            const std::array<cl_mem_properties, 3> properties{large.property, 1, 0};
            return cl::Buffer(withProperties(queue.context->get(), properties.data(), flags,
                                             size().count, host, code));
        });
    }

    BufferRegion(RegionSetup setup, BufferRegion &parent, Bytes offset)
        : DeviceRegion(std::move(setup), parent.queue())
    {
        const cl_buffer_region part{offset.count, size().count};
        m_buffer = create(link(), parent.call(Use::SubBuffer, {offset, size()}), [&](cl_int *code) {
            return parent.m_buffer.createSubBuffer(0, CL_BUFFER_CREATE_TYPE_REGION, &part, code);
        });
    }

    ~BufferRegion() override { settleBefore("clReleaseMemObject"); }

    cl_int bind(cl::Kernel &kernel, cl_uint index) const override
    {
        return kernel.setArg(index, m_buffer);
    }

private:
    static const cl::Buffer &bufferOf(const Region &region)
    {
        return dynamic_cast<const BufferRegion &>(region).m_buffer;
    }

    [[nodiscard]] const char *withinText(const Region &from) const
    {
        return &from == this ? "src_buffer == dst_buffer" : "";
    }

    void doRead(Range range, std::uint8_t *into, Form form) const override
    {
        transfer(Use::Read, range, form, [&](cl_bool blocking) {
            return commands().enqueueReadBuffer(m_buffer, blocking, range.offset.count,
                                                range.size.count, into);
        });
    }

    void doWrite(Range range, const std::uint8_t *from, Form form) override
    {
        transfer(Use::Write, range, form, [&](cl_bool blocking) {
            return commands().enqueueWriteBuffer(m_buffer, blocking, range.offset.count,
                                                 range.size.count, from);
        });
        // A blocking write only promises that the source may be reused.
        if (form != Form::NonBlocking)
            queue().finish(call(Use::Write, range));
    }

    void doFill(Range range, Repeating pattern) override
    {
        const Data bytes = pattern.bytes({0_B, pattern.size});
        runToEnd(fillCall(range, pattern), [&] {
            return clEnqueueFillBuffer(commands().get(), m_buffer.get(), bytes.data(), bytes.size(),
                                       range.offset.count, range.size.count, 0, nullptr, nullptr);
        });
    }

    void doCopy(Range range, const Region &from, Bytes fromOffset) override
    {
        runToEnd(call(Use::Copy, range, withinText(from)), [&] {
            return commands().enqueueCopyBuffer(bufferOf(from), m_buffer, fromOffset.count,
                                                range.offset.count, range.size.count);
        });
    }

    void doMigrate(Migration migration) override
    {
        runToEnd(call(Use::Migrate, {0_B, size()}), [&] {
            return commands().enqueueMigrateMemObjects(
                {m_buffer}, static_cast<cl_mem_migration_flags>(migration));
        });
    }

    void doReadRect(const Rect &rect, std::uint8_t *into) const override
    {
        run(link(), call(Use::ReadRect, rect.extent(rect.here)), [&] {
            return commands().enqueueReadBufferRect(
                m_buffer, CL_TRUE, rect.here.origin(), rect.there.origin(), regionOf(rect),
                rect.here.rowPitch.count, rect.here.slicePitch.count, rect.there.rowPitch.count,
                rect.there.slicePitch.count, into);
        });
    }

    void doWriteRect(const Rect &rect, const std::uint8_t *from) override
    {
        runToEnd(call(Use::WriteRect, rect.extent(rect.here)), [&] {
            return commands().enqueueWriteBufferRect(
                m_buffer, CL_TRUE, rect.here.origin(), rect.there.origin(), regionOf(rect),
                rect.here.rowPitch.count, rect.here.slicePitch.count, rect.there.rowPitch.count,
                rect.there.slicePitch.count, from);
        });
    }

    void doCopyRect(const Rect &rect, const Region &from) override
    {
        runToEnd(call(Use::CopyRect, rect.extent(rect.here), withinText(from)), [&] {
            return commands().enqueueCopyBufferRect(
                bufferOf(from), m_buffer, rect.there.origin(), rect.here.origin(), regionOf(rect),
                rect.there.rowPitch.count, rect.there.slicePitch.count, rect.here.rowPitch.count,
                rect.here.slicePitch.count);
        });
    }

    std::uint8_t *doMap(Range range, Access access) override
    {
        return static_cast<std::uint8_t *>(
            create(link(), mapCall(range, access), [&](cl_int *code) {
                return commands().enqueueMapBuffer(
                    m_buffer, CL_TRUE, static_cast<cl_map_flags>(access), range.offset.count,
                    range.size.count, nullptr, nullptr, code);
            }));
    }

    void doUnmap(std::uint8_t *mapped, Range range) override
    {
        runToEnd(unmapCall("clEnqueueUnmapMemObject", range),
                 [&] { return commands().enqueueUnmapMemObject(m_buffer, mapped); });
    }

    cl::Buffer m_buffer;
};

} // namespace

std::unique_ptr<Region> makeBufferRegion(RegionSetup setup, const Queue &queue,
                                         const LargeBuffers &large)
{
    return std::make_unique<BufferRegion>(std::move(setup), queue, large);
}

std::unique_ptr<Region> makeSubBuffer(RegionSetup setup, Region &parent, Bytes offset)
{
    return std::make_unique<BufferRegion>(std::move(setup), dynamic_cast<BufferRegion &>(parent),
                                          offset);
}

} // namespace clmemlab::opencl
