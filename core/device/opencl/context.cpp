#include "opencl/context.h"

#include "model/overloaded.h"
#include "opencl/regions.h"
#include "opencl/svmcalls.h"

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

// A launch is put down to its first region.
Call callOf(const char *function, const Launch &launch)
{
    Call call{function, launch.kernel.name, 0, launch.range};
    for (const Argument &argument : launch.arguments) {
        if (const auto *region = std::get_if<const Region *>(&argument)) {
            call.region = (*region)->number();
            if ((*region)->isPart() && function == functionOf(Use::Addressing, MemoryKind::Buffer))
                call.use = Use::SubBuffer;
            break;
        }
    }
    return call;
}

cl::Context newContext(const cl::Platform &platform, const cl::Device &device, Link &link)
{
    const std::array<cl_context_properties, 3> properties{
        CL_CONTEXT_PLATFORM, reinterpret_cast<cl_context_properties>(platform()), 0};
    return create(link, {"clCreateContext"}, [&](cl_int *code) {
        return cl::Context(device, properties.data(), nullptr, nullptr, code);
    });
}

struct BuiltProgram
{
    BuiltProgram(Link &link, cl::Program built)
        : program(link, {"clReleaseProgram"}, std::move(built))
    {}

    Announced<cl::Program> program;
    std::map<std::string, Announced<cl::Kernel>> kernels{};
    std::map<std::string, std::size_t> largestGroups{};
};

class Context final : public Driver
{
public:
    Context(const cl::Platform &platform, const cl::Device &device, const LargeBuffers &large,
            Link &link)
        : Driver(link), m_device(device), m_large(large),
          m_context(link, {"clReleaseContext"}, newContext(platform, device, link)),
          m_commands(link, {"clReleaseCommandQueue"}, newQueue(0))
    {}

    Program describe(const Kernel &kernel) override
    {
        const cl::Program &built = programOf(kernel).program;
        Program program{.log = buildLog(built)};
        std::istringstream names(textOf(built, CL_PROGRAM_KERNEL_NAMES));
        for (std::string name; std::getline(names, name, ';');) {
            const cl::Kernel &one = kernelOf({kernel.source, kernel.options, name}, {});
            auto &parameters = program.kernels.emplace_back(Signature{name}).parameters;
            for (cl_uint index = 0; index < valueOf<cl_uint>(one, CL_KERNEL_NUM_ARGS); ++index)
                parameters.push_back(trimmed(one.getArgInfo<CL_KERNEL_ARG_TYPE_NAME>(index)));
        }
        return program;
    }

private:
    std::unique_ptr<Region> create(RegionSetup setup) override
    {

        const Queue queue{&m_context, &m_commands, &link()};
        switch (factsOf(setup.kind).family) {
        case KindFamily::Buffer: return makeBufferRegion(std::move(setup), queue, m_large);
        case KindFamily::Svm: return makeSvmRegion(std::move(setup), queue, m_large);
        }
        return nullptr;
    }

    std::unique_ptr<Region> createPart(RegionSetup setup, Region &parent, Bytes offset) override
    {
        return makeSubBuffer(std::move(setup), parent, offset);
    }

    void launch(const Launch &launch) override
    {
        runOn(m_commands, launch, [](const cl::Event &) {});
    }

    // On a queue of its own, so that profiling slows nothing else down.
    std::optional<double> launchProfiled(const Launch &launch) override
    {
        const auto makeQueue = [this] {
            m_profiled.emplace(link(), Call{"clReleaseCommandQueue"},
                               newQueue(CL_QUEUE_PROFILING_ENABLE));
        };
        if (!m_profiled)
            outcomeOf(makeQueue); // a device need not have a profiler
        std::optional<double> seconds;
        if (m_profiled)
            runOn(*m_profiled, launch, [&](const cl::Event &event) {
                cl_ulong start = 0;
                cl_ulong end = 0;
                if (event.getProfilingInfo(CL_PROFILING_COMMAND_START, &start) == CL_SUCCESS
                    && event.getProfilingInfo(CL_PROFILING_COMMAND_END, &end) == CL_SUCCESS)
                    seconds = static_cast<double>(static_cast<std::int64_t>(end - start)) / 1e9;
            });
        return seconds;
    }

    cl::CommandQueue newQueue(cl_command_queue_properties properties)
    {
        return opencl::create(link(), {"clCreateCommandQueue"}, [&](cl_int *code) {
            return cl::CommandQueue(m_context, m_device, properties, code);
        });
    }

    // The event is kept only briefly: on some drivers it keeps its kernel's buffers alive.
    void runOn(const cl::CommandQueue &commands, const Launch &launch, const auto &useEvent)
    {
        cl::Kernel &kernel = kernelOf(launch.kernel, svmMarks(launch));
        setArguments(kernel, launch);
        const std::size_t local = std::min<std::size_t>(
            launch.groupSize, programOf(launch.kernel).largestGroups.at(launch.kernel.name));
        const cl::NDRange global(std::max<std::size_t>(local, 1) * launch.groups);
        const Call call = callOf("clEnqueueNDRangeKernel", launch);
        cl::Event launched;
        opencl::run(link(), call, [&] {
            return commands.enqueueNDRangeKernel(kernel, cl::NullRange, global,
                                                 local == 0 ? cl::NullRange : cl::NDRange(local),
                                                 nullptr, &launched);
        });
        const Announced event(link(), callOf("clReleaseEvent", launch), std::move(launched));
        Queue{&m_context, &commands, &link()}.finish(call);
        // clFinish may succeed although the kernel did not run.
        require(std::min(valueOf<cl_int>(event, CL_EVENT_COMMAND_EXECUTION_STATUS).value_or(0), 0),
                call);
        useEvent(event);
    }

    void setArguments(cl::Kernel &kernel, const Launch &launch)
    {
        const Call call = callOf("clSetKernelArg", launch);
        link().announce(call);
        for (cl_uint index = 0; index < launch.arguments.size(); ++index) {
            const auto set = Overloaded{[&](const Region *region) {
                                            return dynamic_cast<const DeviceRegion &>(*region).bind(
                                                kernel, index);
                                        },
                                        [&](auto number) { return kernel.setArg(index, number); }};
            require(std::visit(set, launch.arguments[index]), call);
        }

        std::vector<void *> addresses;
        for (const Region *region : launch.reached)
            if (!isPlainHostMemory(region->kind()))
                addresses.push_back(region->hostAddress());
        if (!addresses.empty())
            opencl::run(link(), {"clSetKernelExecInfo", launch.kernel.name}, [&] {
                return svmCalls()->setExecInfo(kernel.get(), CL_KERNEL_EXEC_INFO_SVM_PTRS,
                                               addresses.size() * sizeof(void *),
                                               static_cast<const void *>(addresses.data()));
            });
    }

    [[nodiscard]] std::string buildLog(const cl::Program &program) const
    {
        return trimmed(program.getBuildInfo<CL_PROGRAM_BUILD_LOG>(m_device));
    }

    BuiltProgram &programOf(const Kernel &kernel)
    {
        const std::string key =
            kernel.options + (kernel.file.empty() ? kernel.source : kernel.file);
        if (const auto found = m_programs.find(key); found != m_programs.end())
            return found->second;
        cl::Program program =
            opencl::create(link(), {"clCreateProgramWithSource"}, [&](cl_int *code) {
                return cl::Program(m_context, kernel.source, false, code);
            });
        const std::string options = kernel.options + m_large.option;
        try {
            opencl::run(link(), {"clBuildProgram", kernel.name},
                        [&] { return program.build(m_device, options.c_str()); });
        } catch (Failure &failure) {
            failure.outcome.driverText = buildLog(program);
            link().announce({"clReleaseProgram"});
            throw;
        }
        return m_programs.try_emplace(key, link(), std::move(program)).first->second;
    }

    cl::Kernel &kernelOf(const Kernel &kernel, const std::string &marks)
    {
        BuiltProgram &built = programOf(kernel);
        const std::string key = kernel.name + marks;
        if (const auto found = built.kernels.find(key); found != built.kernels.end())
            return found->second;
        auto created = opencl::create(link(), {"clCreateKernel", kernel.name}, [&](cl_int *code) {
            return cl::Kernel(built.program, kernel.name.c_str(), code);
        });
        std::size_t largest = 1;
        created.getWorkGroupInfo(m_device, CL_KERNEL_WORK_GROUP_SIZE, &largest);
        built.largestGroups[kernel.name] = largest;
        return built.kernels
            .try_emplace(key, link(), Call{"clReleaseKernel", kernel.name}, std::move(created))
            .first->second;
    }

    cl::Device m_device;
    LargeBuffers m_large;
    Announced<cl::Context> m_context;
    Announced<cl::CommandQueue> m_commands;
    std::optional<Announced<cl::CommandQueue>> m_profiled;
    std::map<std::string, BuiltProgram> m_programs;
};

} // namespace

std::unique_ptr<Driver> openContext(const cl::Platform &platform, const cl::Device &device,
                                    const LargeBuffers &large, Link &link)
{
    return std::make_unique<Context>(platform, device, large, link);
}

} // namespace clmemlab::opencl
