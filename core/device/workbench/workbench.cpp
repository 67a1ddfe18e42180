#include "workbench/workbench.h"

#include "host/files.h"
#include "lab/mapping.h"
#include "model/overloaded.h"
#include "workbench/streams.h"

#include <algorithm>
#include <bit>

namespace clmemlab {
namespace {

Data readMapped(Region &region, Range range)
{
    Mapping mapping(region, range, Access::Read);
    Data bytes(mapping.bytes().begin(), mapping.bytes().end());
    mapping.unmap();
    return bytes;
}

// Returns the edit that takes this one back.
Write exchange(Region &region, Write edit)
{
    Mapping mapping(region, {edit.offset, {edit.bytes.size()}}, Access::ReadWrite);
    std::ranges::swap_ranges(edit.bytes, mapping.bytes());
    mapping.unmap();
    return edit;
}

std::optional<Range> replay(Region &region, std::vector<Write> &from, std::vector<Write> &to)
{
    if (from.empty())
        return std::nullopt;
    to.push_back(exchange(region, from.back()));
    from.pop_back();
    return Range{to.back().offset, {to.back().bytes.size()}};
}

// The size of what "float4*" points to. The size of a struct cannot be asked.
std::optional<Bytes> pointeeSize(const std::string &type)
{
    const std::size_t end = type.find_first_of("123468*");
    const auto scalar = fromName<Scalar>(type.substr(0, end));
    if (!scalar || end == std::string::npos)
        return std::nullopt;
    return sizeOf(*scalar) * std::bit_ceil(leadingNumber(type.substr(end)).value_or(1));
}

// The region, then the count if the kernel wants it. None if it takes anything else.
std::vector<Argument> argumentsFor(const Signature &kernel, const Region &region,
                                   std::uint64_t items)
{
    const auto &types = kernel.parameters;
    if (types.empty() || types.size() > 2 || !types[0].ends_with('*'))
        return {};
    if (types.size() == 1)
        return {&region};
    if (types[1].ends_with("long"))
        return {&region, items};
    if (types[1].ends_with("int") && std::in_range<std::uint32_t>(items))
        return {&region, static_cast<std::uint32_t>(items)};
    return {};
}

} // namespace

RegionAnswer Workbench::create(const CreateRegion &request)
{
    if (!supports(m_lab->device(), request.kind))
        throw Failure{{.status = Status::Unsupported, .reason = Reason::KindMissing}};
    m_lab->begin("inspect", request.kind);
    const RegionPtr region = m_lab->allocate(request.kind, request.size);
    m_scanner.fill(*region, {{0_B, request.size}, request.filling});
    m_held[++m_lastId] = {region};
    return {.region = m_lastId,
            .sharedAddress =
                isSvm(request.kind) ? reinterpret_cast<std::uintptr_t>(region->hostAddress()) : 0};
}

RegionAnswer Workbench::use(const UseRegion &request)
{
    Held &held = m_held.at(request.region);
    Region &region = *held.region;
    const auto forgetEdits = [&] { held.undos = held.redos = {}; };

    RegionAnswer answer;
    std::visit(
        Overloaded{
            [&](const Read &read) { answer.bytes = readMapped(region, read.range); },
            [&](const Write &write) {
                held.undos.push_back(exchange(region, write));
                held.redos = {};
            },
            [&](const Undo &undo) {
                answer.place = undo.redo ? replay(region, held.redos, held.undos)
                                         : replay(region, held.undos, held.redos);
            },
            [&](const Fill &fill) {
                forgetEdits();
                m_scanner.fill(region, fill);
            },
            [&](const Load &load) {
                forgetEdits();
                loadFile(m_lab->link(), region, load);
            },
            [&](const Save &save) { saveFile(m_lab->link(), region, save); },
            [&](const Find &find) { answer.place = m_scanner.find(region, find); },
            [&](const Summarise &range) { answer.cells = m_scanner.summarise(region, range); },
            [&](const RunKernel &kernel) {
                answer = runKernel(region, kernel);
                forgetEdits();
            },
            [&](const Release &) { m_held.erase(request.region); },
        },
        request.work);
    return answer;
}

RegionAnswer Workbench::runKernel(const Region &region, const RunKernel &request)
{
    Launch launch{.kernel = {request.source, "-cl-kernel-arg-info"},
                  .groups = request.items,
                  .groupSize = 0,
                  .range = {0_B, region.size()}};
    const Program program = m_lab->driver().describe(launch.kernel);
    for (const Signature &kernel : program.kernels) {
        if (launch.arguments.empty() && (request.name.empty() || request.name == kernel.name)) {
            launch.kernel.name = kernel.name;
            const auto element =
                kernel.parameters.empty() ? std::nullopt : pointeeSize(kernel.parameters[0]);
            launch.groups = element ? region.size() / *element : request.items;
            launch.arguments = argumentsFor(kernel, region, launch.groups);
        }
    }
    if (launch.arguments.empty())
        throw Failure{{.status = Status::Unsupported,
                       .reason = Reason::KernelSignature,
                       .driverText = program.log}};

    for (const auto &[id, held] : m_held)
        if (isSvm(held.region->kind()))
            launch.reached.push_back(held.region.get());
    if (launch.groups > 0)
        m_lab->driver().run(launch);
    return {.buildLog = program.log, .items = launch.groups};
}

} // namespace clmemlab
