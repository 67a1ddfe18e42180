#pragma once

#include "host/pages.h"
#include "opencl/api.h"

namespace clmemlab::opencl {

struct RegionSetup
{
    Queue queue{};
    std::uint32_t number = 0;
    MemoryKind kind = MemoryKind::Buffer;
    Bytes size{};
    Bytes alignment{};
    cl_mem_flags flags = CL_MEM_READ_WRITE;
    HostPages pages{}; // for system SVM that is there already
};

// What buffers and SVM have in common.
class DeviceRegion : public Region
{
public:
    explicit DeviceRegion(const RegionSetup &setup)
        : Region(setup.kind, setup.size), m_queue(setup.queue), m_number(setup.number)
    {}

    [[nodiscard]] std::uint32_t number() const { return m_number; }
    virtual cl_int bind(cl_kernel kernel, cl_uint index) const = 0;

protected:
    [[nodiscard]] const Queue &queue() const { return m_queue; }
    [[nodiscard]] Call call(const char *function, Range range) const
    {
        return {function, "", m_number, range};
    }
    [[nodiscard]] Call call(const char *function) const { return call(function, {0_B, size()}); }

    // For a call that only enqueues its work.
    void runToEnd(const Call &work, const auto &function) const
    {
        m_queue.run(work, function);
        m_queue.finish(work);
    }

    // Nothing may still be running on memory that is about to go away.
    void settleBefore(const char *release) const
    {
        m_queue.link->announce(call(release));
        clFinish(m_queue.commands);
    }

private:
    Queue m_queue;
    std::uint32_t m_number;
};

constexpr cl_map_flags mapFlags(Access access)
{
    if (access == Access::Overwrite)
        return CL_MAP_WRITE_INVALIDATE_REGION;
    return access == Access::Read ? CL_MAP_READ : CL_MAP_READ | CL_MAP_WRITE;
}

std::unique_ptr<Region> makeBufferRegion(const RegionSetup &setup);
std::unique_ptr<Region> makeSvmRegion(const RegionSetup &setup);

} // namespace clmemlab::opencl
