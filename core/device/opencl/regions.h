#pragma once

#include "lab/region.h"
#include "opencl/api.h"

namespace clmemlab::opencl {

// What buffers and SVM have in common.
class DeviceRegion : public Region
{
public:
    DeviceRegion(RegionSetup setup, const Queue &queue) : Region(std::move(setup)), m_queue(queue)
    {}

    virtual cl_int bind(cl::Kernel &kernel, cl_uint index) const = 0;

protected:
    [[nodiscard]] const Queue &queue() const { return m_queue; }
    [[nodiscard]] const cl::CommandQueue &commands() const { return *m_queue.commands; }
    [[nodiscard]] Call call(const char *function, Range range) const
    {
        return {function, "", number(), range};
    }
    [[nodiscard]] Call call(const char *function) const { return call(function, {0_B, size()}); }

    // For a call that only enqueues its work.
    void runToEnd(const Call &work, const auto &function) const
    {
        run(link(), work, function);
        m_queue.finish(work);
    }

    // Nothing may still be running on memory that is about to go away.
    void settleBefore(const char *release) const
    {
        link().announce(call(release));
        commands().finish();
    }

private:
    Queue m_queue;
};

// `flags` come on top of those of the kind.
std::unique_ptr<Region> makeBufferRegion(RegionSetup setup, const Queue &queue, cl_mem_flags flags);
std::unique_ptr<Region> makeSubBuffer(RegionSetup setup, Region &parent, Bytes offset);
std::unique_ptr<Region> makeSvmRegion(RegionSetup setup, const Queue &queue, cl_mem_flags flags);

} // namespace clmemlab::opencl
