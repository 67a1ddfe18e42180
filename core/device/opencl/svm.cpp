#include "opencl/regions.h"
#include "opencl/svmcalls.h"

namespace clmemlab::opencl {
namespace {

static_assert(factsOf(MemoryKind::SvmFine).flag == CL_MEM_SVM_FINE_GRAIN_BUFFER);
static_assert(factsOf(MemoryKind::SvmCoarse).capability == CL_DEVICE_SVM_COARSE_GRAIN_BUFFER
              && factsOf(MemoryKind::SvmFine).capability == CL_DEVICE_SVM_FINE_GRAIN_BUFFER
              && factsOf(MemoryKind::SvmSystem).capability == CL_DEVICE_SVM_FINE_GRAIN_SYSTEM);

class SvmRegion final : public DeviceRegion
{
public:
    SvmRegion(RegionSetup setup, const Queue &queue, cl_mem_flags flags)
        : DeviceRegion(std::move(setup), queue), m_address(Region::hostAddress())
    {
        if (isPlainHostMemory(kind()))
            return;
        const Call allocation = call(factsOf(kind()).call);
        link().announce(allocation);
        // The default alignment: PoCL refuses several that the specification allows.
        m_address = static_cast<std::uint8_t *>(
            m_calls->allocate(queue.context->get(), flags | factsOf(kind()).flag, size().count, 0));
        if (!m_address)
            throw Failure{{.status = Status::Refused, .call = allocation, .errorName = "NULL"}};
    }

    ~SvmRegion() override
    {
        settleBefore(isPlainHostMemory(kind()) ? "clFinish" : "clSVMFree");
        if (!isPlainHostMemory(kind()))
            m_calls->free(queue().context->get(), m_address);
    }

    [[nodiscard]] std::uint8_t *hostAddress() const override { return m_address; }

    cl_int bind(cl::Kernel &kernel, cl_uint index) const override
    {
        return m_calls->setArgument(kernel.get(), index, m_address);
    }

private:
    void doRead(Range range, std::uint8_t *into, Form form) const override
    {
        move(Use::Read, into, m_address + range.offset.count, range, form);
    }

    void doWrite(Range range, const std::uint8_t *from, Form form) override
    {
        move(Use::Write, m_address + range.offset.count, from, range, form);
    }

    void doFill(Range range, Repeating pattern) override
    {
        const Data bytes = pattern.bytes({0_B, pattern.size});
        runToEnd(fillCall(range, pattern), [&] {
            return m_calls->fill(commands().get(), m_address + range.offset.count, bytes.data(),
                                 bytes.size(), range.size.count, 0, nullptr, nullptr);
        });
    }

    void doCopy(Range range, const Region &from, Bytes fromOffset) override
    {
        move(Use::Copy, m_address + range.offset.count, from.hostAddress() + fromOffset.count,
             range, Form::Blocking);
    }

    void doMigrate(Migration migration) override
    {
        if (!m_calls->migrate)
            throw notForKind();
        const void *address = m_address;
        runToEnd(call(Use::Migrate, {0_B, size()}), [&] {
            return m_calls->migrate(commands().get(), 1, &address, nullptr,
                                    static_cast<cl_mem_migration_flags>(migration), 0, nullptr,
                                    nullptr);
        });
    }

    std::uint8_t *doMap(Range range, Access access) override
    {
        std::uint8_t *start = m_address + range.offset.count;
        if (factsOf(kind()).needsMap)
            run(link(), mapCall(range, access), [&] {
                return m_calls->map(commands().get(), CL_TRUE, static_cast<cl_map_flags>(access),
                                    start, range.size.count, 0, nullptr, nullptr);
            });
        return start;
    }

    void doUnmap(std::uint8_t *mapped, Range range) override
    {
        if (factsOf(kind()).needsMap)
            runToEnd(unmapCall("clEnqueueSVMUnmap", range),
                     [&] { return m_calls->unmap(commands().get(), mapped, 0, nullptr, nullptr); });
    }

    void move(Use use, void *to, const void *from, Range range, Form form) const
    {
        transfer(use, range, form, [&](cl_bool blocking) {
            return m_calls->copy(commands().get(), blocking, to, from, range.size.count, 0, nullptr,
                                 nullptr);
        });
    }

    const SvmCalls *m_calls = svmCalls(); // a device has these kinds only where this is not null
    std::uint8_t *m_address;
};

} // namespace

std::unique_ptr<Region> makeSvmRegion(RegionSetup setup, const Queue &queue,
                                      const LargeBuffers &large)
{
    return std::make_unique<SvmRegion>(std::move(setup), queue, CL_MEM_READ_WRITE | large.flag);
}

} // namespace clmemlab::opencl
