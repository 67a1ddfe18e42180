#include "opencl/context.h"

#include "model/overloaded.h"
#include "model/plan.h"
#include "opencl/info.h"
#include "opencl/regions.h"

#include <map>
#include <sstream>

namespace clmemlab::opencl {
namespace {

// NVIDIA's driver gives -52 for a buffer in an argument that has once been an SVM pointer, so each
// way of mixing the two gets a kernel object of its own.
std::string svmMarks(const Launch &launch)
{
    std::string marks;
    for (const Argument &argument : launch.arguments)
        if (const auto *region = std::get_if<const Region *>(&argument))
            marks += isSvm((*region)->kind()) ? '*' : ' ';
    return marks;
}

struct BuiltKernel
{
    Owned<cl_kernel, clReleaseKernel> handle;
    std::size_t largestGroup = 1;
};

struct BuiltProgram
{
    Owned<cl_program, clReleaseProgram> handle;
    std::map<std::string, BuiltKernel> kernels;
};

class Context final : public Driver
{
public:
    Context(cl_platform_id platform, cl_device_id device, bool intelLarge, Link &link)
        : m_device(device), m_queue{.link = &link}, m_intelLarge(intelLarge)
    {
        const std::array<cl_context_properties, 3> properties{
            CL_CONTEXT_PLATFORM, reinterpret_cast<cl_context_properties>(platform), 0};
        m_context.reset(m_queue.create({"clCreateContext"}, [&](cl_int *code) {
            return clCreateContext(properties.data(), 1, &device, nullptr, nullptr, code);
        }));
        m_commands.reset(m_queue.create({"clCreateCommandQueue"}, [&](cl_int *code) {
            return clCreateCommandQueue(m_context.get(), device, 0, code);
        }));
        m_queue.context = m_context.get();
        m_queue.commands = m_commands.get();
    }

    std::unique_ptr<Region> allocate(MemoryKind kind, Bytes size, Bytes alignment) override
    {
        const RegionSetup setup{m_queue,   ++m_regions,
                                kind,      size,
                                alignment, CL_MEM_READ_WRITE | (m_intelLarge ? intelLargeFlag : 0)};
        return isSvm(kind) ? makeSvmRegion(setup) : makeBufferRegion(setup);
    }

    std::unique_ptr<Region> adopt(HostPages pages, Bytes size) override
    {
        return makeSvmRegion({.queue = m_queue,
                              .number = ++m_regions,
                              .kind = MemoryKind::SvmSystem,
                              .size = size,
                              .pages = std::move(pages)});
    }

    Program describe(const Kernel &kernel) override
    {
        cl_program handle = programOf(kernel).handle.get();
        Program program{.log = buildLog(handle)};
        std::istringstream names(
            textOf(clGetProgramInfo, handle, cl_program_info{CL_PROGRAM_KERNEL_NAMES}));
        for (std::string name; std::getline(names, name, ';');) {
            cl_kernel one = built({kernel.source, kernel.options, name}).handle.get();
            auto &parameters = program.kernels.emplace_back(Signature{name}).parameters;
            const auto count =
                valueOf<cl_uint>(clGetKernelInfo, one, cl_kernel_info{CL_KERNEL_NUM_ARGS});
            for (cl_uint index = 0; index < count; ++index)
                parameters.push_back(textOf(clGetKernelArgInfo, one, index,
                                            cl_kernel_arg_info{CL_KERNEL_ARG_TYPE_NAME}));
        }
        return program;
    }

    void run(const Launch &launch) override { runOn(m_queue, launch); }

    // On a queue of its own, so that profiling slows nothing else down.
    std::optional<double> profile(const Launch &launch) override
    {
        if (!m_profiled)
            m_profiled.reset(clCreateCommandQueue(m_context.get(), m_device,
                                                  CL_QUEUE_PROFILING_ENABLE, nullptr));
        if (!m_profiled)
            return std::nullopt;
        const auto event = runOn({m_queue.context, m_profiled.get(), m_queue.link}, launch);
        const auto time = [&](cl_profiling_info name) {
            return valueOf<cl_ulong>(clGetEventProfilingInfo, event.get(), name);
        };
        const auto start = time(CL_PROFILING_COMMAND_START);
        const auto end = time(CL_PROFILING_COMMAND_END);
        if (!start || !end)
            return std::nullopt;
        return static_cast<double>(static_cast<std::int64_t>(*end - *start)) / 1e9;
    }

private:
    // Keep the event only briefly: on some drivers it keeps its kernel's buffers alive.
    Owned<cl_event, clReleaseEvent> runOn(const Queue &queue, const Launch &launch)
    {
        const BuiltKernel &kernel = built(launch.kernel, svmMarks(launch));
        Call call{"clEnqueueNDRangeKernel", launch.kernel.name, 0, launch.range};
        for (cl_uint index = 0; index < launch.arguments.size(); ++index)
            bind(kernel.handle.get(), index, launch.arguments[index], call);

        declareReached(kernel.handle.get(), launch);
        const std::size_t local = std::min<std::size_t>(launch.groupSize, kernel.largestGroup);
        const std::size_t global = std::max<std::size_t>(local, 1) * launch.groups;
        cl_event launched = nullptr;
        queue.run(call, [&] {
            return clEnqueueNDRangeKernel(queue.commands, kernel.handle.get(), 1, nullptr, &global,
                                          local == 0 ? nullptr : &local, 0, nullptr, &launched);
        });
        Owned<cl_event, clReleaseEvent> event(launched);
        queue.finish(call);
        // clFinish may succeed although the kernel did not run.
        const auto status = valueOf<cl_int>(clGetEventInfo, launched,
                                            cl_event_info{CL_EVENT_COMMAND_EXECUTION_STATUS});
        require(std::min(status.value_or(0), 0), call);
        return event;
    }

    static void declareReached(cl_kernel kernel, const Launch &launch)
    {
        std::vector<void *> addresses;
        for (const Region *region : launch.reached)
            if (region->kind() != MemoryKind::SvmSystem)
                addresses.push_back(region->hostAddress());
        if (!addresses.empty())
            require(clSetKernelExecInfo(kernel, CL_KERNEL_EXEC_INFO_SVM_PTRS,
                                        addresses.size() * sizeof(void *),
                                        static_cast<const void *>(addresses.data())),
                    {"clSetKernelExecInfo", launch.kernel.name});
    }

    std::string buildLog(cl_program program) const
    {
        return textOf(clGetProgramBuildInfo, program, m_device,
                      cl_program_build_info{CL_PROGRAM_BUILD_LOG});
    }

    // The launch is put down to its first region.
    static void bind(cl_kernel kernel, cl_uint index, const Argument &argument, Call &launch)
    {
        const cl_int code =
            std::visit(Overloaded{[&](const Region *region) {
                                      const auto &own = dynamic_cast<const DeviceRegion &>(*region);
                                      if (launch.region == 0)
                                          launch.region = own.number();
                                      return own.bind(kernel, index);
                                  },
                                  [&](auto number) {
                                      return clSetKernelArg(kernel, index, sizeof number, &number);
                                  }},
                       argument);
        if (code != CL_SUCCESS)
            require(code, {"clSetKernelArg", launch.kernel, launch.region, launch.range});
    }

    BuiltProgram &programOf(const Kernel &kernel)
    {
        BuiltProgram &program = m_programs[kernel.options + kernel.source];
        if (program.handle)
            return program;
        const char *source = kernel.source.c_str();
        Owned<cl_program, clReleaseProgram> handle(
            m_queue.create({"clCreateProgramWithSource"}, [&](cl_int *code) {
                return clCreateProgramWithSource(m_queue.context, 1, &source, nullptr, code);
            }));
        const std::string options = kernel.options + (m_intelLarge ? intelLargeOption : "");
        try {
            m_queue.run({"clBuildProgram", kernel.name}, [&] {
                return clBuildProgram(handle.get(), 1, &m_device, options.c_str(), nullptr,
                                      nullptr);
            });
        } catch (Failure &failure) {
            failure.outcome.driverText = buildLog(handle.get());
            throw;
        }
        program.handle = std::move(handle);
        return program;
    }

    const BuiltKernel &built(const Kernel &kernel, const std::string &marks = {})
    {
        BuiltProgram &program = programOf(kernel);
        BuiltKernel &result = program.kernels[kernel.name + marks];
        if (!result.handle) {
            result.handle.reset(m_queue.create({"clCreateKernel", kernel.name}, [&](cl_int *code) {
                return clCreateKernel(program.handle.get(), kernel.name.c_str(), code);
            }));
            result.largestGroup =
                valueOf<std::size_t>(clGetKernelWorkGroupInfo, result.handle.get(), m_device,
                                     cl_kernel_work_group_info{CL_KERNEL_WORK_GROUP_SIZE})
                    .value_or(1);
        }
        return result;
    }

    cl_device_id m_device;
    Queue m_queue;
    Owned<cl_context, clReleaseContext> m_context;
    Owned<cl_command_queue, clReleaseCommandQueue> m_commands;
    Owned<cl_command_queue, clReleaseCommandQueue> m_profiled;
    std::map<std::string, BuiltProgram> m_programs;
    std::uint32_t m_regions = 0;
    bool m_intelLarge;
};

} // namespace

std::unique_ptr<Driver> openContext(cl_platform_id platform, cl_device_id device, bool intelLarge,
                                    Link &link)
{
    return std::make_unique<Context>(platform, device, intelLarge, link);
}

} // namespace clmemlab::opencl
