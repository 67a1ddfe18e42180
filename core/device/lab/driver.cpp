#include "lab/driver.h"

#include "lab/hostwork.h"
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

RegionPtr Driver::createNoted(const Allocation &allocation, HostPages pages)
{
    const auto [kind, size, alignment, touched, content] = allocation;
    ++m_regions;
    link().note(link().withHost({.action = Action::Create,
                                 .region = m_regions,
                                 .range = {0_B, size},
                                 .value = pages ? alignment.count : 0,
                                 .kind = kind,
                                 .fromHost = content != nullptr},
                                content));
    try {
        return notingItsRelease(create({m_link, m_regions, kind, size, std::move(pages), content}));
    } catch (const Failure &) {
        link().note({Action::Release, m_regions}); // it is not held
        throw;
    }
}

RegionPtr Driver::allocate(const Allocation &allocation)
{
    if (!factsOf(allocation.kind).overPages)
        return createNoted(allocation, nullptr);
    const HostPages pages = hostPages(allocation.size, allocation.alignment);
    if (allocation.content)
        std::copy_n(allocation.content, allocation.size.count, pages.get());
    else if (allocation.touched)
        touchOnHost(link(), {pages.get(), allocation.size.count});
    return createNoted(allocation, pages);
}

RegionPtr Driver::adopt(HostPages pages, Bytes size)
{
    return createNoted({MemoryKind::SvmSystem, size, 0_B}, std::move(pages));
}

RegionPtr Driver::subRegion(Region &parent, Range range)
{
    if (isSvm(parent.kind()))
        throw notForKind();
    link().note({Action::SubBuffer, ++m_regions, parent.number(), range});
    try {
        return notingItsRelease(createPart({.link = m_link,
                                            .number = m_regions,
                                            .kind = parent.kind(),
                                            .size = range.size,
                                            .isPart = true},
                                           parent, range.offset));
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
