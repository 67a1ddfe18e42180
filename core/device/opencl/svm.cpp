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
    void doRead(Range range, std::uint8_t *into) const override
    {
        move(into, m_address + range.offset.count, range);
    }

    void doWrite(Range range, const std::uint8_t *from) override
    {
        move(m_address + range.offset.count, from, range);
    }

    void doFill(Range range, std::uint32_t word) override
    {
        runToEnd(call("clEnqueueSVMMemFill", range), [&] {
            return m_calls->fill(commands().get(), m_address + range.offset.count, &word,
                                 sizeof word, range.size.count, 0, nullptr, nullptr);
        });
    }

    void doCopy(const Region &from, Range range) override
    {
        move(m_address + range.offset.count, from.hostAddress() + range.offset.count, range);
    }

    std::uint8_t *doMap(Range range, Access access) override
    {
        std::uint8_t *start = m_address + range.offset.count;
        if (factsOf(kind()).needsMap)
            run(link(), call("clEnqueueSVMMap", range), [&] {
                return m_calls->map(commands().get(), CL_TRUE, static_cast<cl_map_flags>(access),
                                    start, range.size.count, 0, nullptr, nullptr);
            });
        return start;
    }

    void doUnmap(std::uint8_t *mapped, Range range) override
    {
        if (factsOf(kind()).needsMap)
            runToEnd(call("clEnqueueSVMUnmap", range),
                     [&] { return m_calls->unmap(commands().get(), mapped, 0, nullptr, nullptr); });
    }

    void move(void *to, const void *from, Range range) const
    {
        run(link(), call("clEnqueueSVMMemcpy", range), [&] {
            return m_calls->copy(commands().get(), CL_TRUE, to, from, range.size.count, 0, nullptr,
                                 nullptr);
        });
    }

    const SvmCalls *m_calls = svmCalls(); // a device has these kinds only where this is not null
    std::uint8_t *m_address;
};

} // namespace

std::unique_ptr<Region> makeSvmRegion(RegionSetup setup, const Queue &queue, cl_mem_flags flags)
{
    return std::make_unique<SvmRegion>(std::move(setup), queue, flags);
}

} // namespace clmemlab::opencl
