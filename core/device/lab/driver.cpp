#include "lab/driver.h"

#include "model/overloaded.h"

namespace clmemlab {
namespace {

RegionPtr notingItsRelease(std::unique_ptr<Region> region)
{
    return {region.release(), [](Region *released) {
                released->link().note({Action::Release, released->number()});
                std::default_delete<Region>()(released);
            }};
}

Operation operationOf(const Launch &launch)
{
    const auto recorded = Overloaded{
        [](const Region *region) { return KernelArgument{.region = region->number()}; },
        [](std::uint32_t number) { return KernelArgument{.value = number}; },
        [](std::uint64_t number) { return KernelArgument{.value = number, .wide = true}; }};
    KernelCall call{launch.kernel.file, launch.kernel.name, launch.kernel.options, launch.groups,
                    launch.groupSize};
    Operation operation{.action = Action::Launch, .range = launch.range, .setsUp = launch.setsUp};
    for (const Argument &argument : launch.arguments) {
        call.arguments.push_back(std::visit(recorded, argument));
        if (operation.region == 0)
            operation.region = call.arguments.back().region;
    }
    for (const Region *region : launch.reached)
        if (!isPlainHostMemory(region->kind()))
            call.reached.push_back(region->number());
    operation.launch = std::move(call);
    return operation;
}

} // namespace

RegionPtr Driver::createNoted(MemoryKind kind, Bytes size, Bytes alignment, HostPages pages)
{
    ++m_regions;
    link().note({.action = Action::Create,
                 .region = m_regions,
                 .range = {0_B, size},
                 .value = alignment.count,
                 .kind = kind});
    try {
        return notingItsRelease(create({m_link, m_regions, kind, size, std::move(pages)}));
    } catch (const Failure &) {
        link().note({Action::Release, m_regions}); // it is not held
        throw;
    }
}

RegionPtr Driver::allocate(MemoryKind kind, Bytes size, Bytes alignment)
{
    if (!factsOf(kind).overPages)
        return createNoted(kind, size, 0_B, nullptr);
    return createNoted(kind, size, alignment, hostPages(size, alignment));
}

RegionPtr Driver::adopt(HostPages pages, Bytes size)
{
    return createNoted(MemoryKind::SvmSystem, size, 0_B, std::move(pages));
}

RegionPtr Driver::subRegion(Region &parent, Range range)
{
    if (isSvm(parent.kind()))
        throw Failure{{.status = Status::Unsupported, .reason = Reason::NotForKind}};
    link().note({Action::SubBuffer, ++m_regions, parent.number(), range});
    try {
        return notingItsRelease(
            createPart({m_link, m_regions, parent.kind(), range.size}, parent, range.offset));
    } catch (const Failure &) {
        link().note({Action::Release, m_regions});
        throw;
    }
}

void Driver::run(const Launch &launch)
{
    link().note(operationOf(launch));
    this->launch(launch);
}

std::optional<double> Driver::profile(const Launch &launch)
{
    link().note(operationOf(launch));
    return launchProfiled(launch);
}

} // namespace clmemlab
