#pragma once

#include "lab/region.h"
#include "model/kernels.h"
#include "model/largebuffers.h"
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
    // For the making and the release of all of it.
    [[nodiscard]] Call call(const char *function) const
    {
        return {function, "", number(), {0_B, size()}};
    }

    [[nodiscard]] Call call(Use use, Range range, std::string arguments = {}) const
    {
        Call call{std::string(functionOf(use, kind())),
                  "",
                  number(),
                  range,
                  isPart() ? Use::SubBuffer : use,
                  std::move(arguments)};
        if (number() == scratchRegion)
            call.use.reset();
        return call;
    }

    [[nodiscard]] Call mapCall(Range range, Access access) const
    {
        return call(Use::Map, range,
                    access == Access::Read        ? "CL_MAP_READ"
                    : access == Access::Overwrite ? "CL_MAP_WRITE_INVALIDATE_REGION"
                                                  : "CL_MAP_READ | CL_MAP_WRITE");
    }

    [[nodiscard]] Call unmapCall(const char *function, Range range) const
    {
        Call unmap = call(Use::Map, range);
        unmap.function = function;
        return unmap;
    }

    [[nodiscard]] Call fillCall(Range range, Repeating pattern) const
    {
        return call(Use::Fill, range,
                    pattern.size == 4_B ? ""
                                        : "pattern_size " + std::to_string(pattern.size.count));
    }

    // `function` takes the call's blocking flag.
    void transfer(Use use, Range range, Form form, const auto &function) const
    {
        if (form != Form::NonBlocking)
            run(link(), call(use, range, form == Form::FromReadOnly ? "const host memory" : ""),
                [&] { return function(CL_TRUE); });
        else
            runToEnd(call(use, range, "non-blocking"), [&] { return function(CL_FALSE); });
    }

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

// `large` is all zeros unless it is asked for.
std::unique_ptr<Region> makeBufferRegion(RegionSetup setup, const Queue &queue,
                                         const LargeBuffers &large);
std::unique_ptr<Region> makeSubBuffer(RegionSetup setup, Region &parent, Bytes offset);
std::unique_ptr<Region> makeSvmRegion(RegionSetup setup, const Queue &queue,
                                      const LargeBuffers &large);

} // namespace clmemlab::opencl
