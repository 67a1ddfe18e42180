#include "report/devices.h"

#include "report/switches.h"
#include "text/outcomes.h"

namespace clmemlab {
namespace {

Text kindsText(const Device &device)
{
    Texts kinds;
    std::ranges::transform(device.kinds, std::back_inserter(kinds), kindText);
    return kinds.join(", ");
}

// "coarse, fine"
Text svmText(const Device &device)
{
    Texts grains;
    for (const MemoryKind kind : device.kinds)
        if (isSvm(kind))
            grains << qText(factsOf(kind).grain);
    return grains.isEmpty() ? Text::tr("none") : grains.join(", ");
}

Text shareOfGlobal(const Device &device, Bytes size)
{
    return percentText(size.real() / device.globalSize.real());
}

bool isDriverRegistered(Vendor vendor, const QStringList &libraries)
{
    const char *library = vendor == Vendor::Nvidia ? "nvidia-opencl"
                          : vendor == Vendor::Amd  ? "amdocl"
                                                   : "igdrcl";
    return !libraries.filter(library).isEmpty();
}

Text accessAdvice(const SystemGpu &gpu)
{
    const bool isNvidia = gpu.vendor == Vendor::Nvidia;
    return Text::tr("OpenCL does not show the GPU at %1, though its vendor's driver is registered. "
                    "Check that you may open %2, that no container or *_VISIBLE_DEVICES variable "
                    "hides it, and that this version of the driver supports it.")
        .arg(qText(gpu.pciAddress), isNvidia                    ? "/dev/nvidia*"
                                    : gpu.vendor == Vendor::Amd ? "/dev/kfd, /dev/dri/renderD*"
                                                                : "/dev/dri/renderD*");
}

Text driverProblem(const BrokenDriver &driver)
{
    constexpr int noPlatform = -1001;
    const auto &[name, outcome] = driver;
    Text problem = Text::tr("The driver %1 does not work: %2.").arg(name, outcomeText(outcome));
    if (outcome.ok())
        problem = Text::tr("The driver %1 is installed, but shows no device.").arg(name);
    else if (outcome.errorCode == noPlatform)
        problem =
            Text::tr("The driver %1 shows no platform: its library or its hardware is missing.")
                .arg(name);
    if (!outcome.driverText.empty())
        problem += ' ' + Text::tr("It printed: %1").arg(qText(outcome.driverText));
    return problem;
}

Text installAdvice(const SystemGpu &gpu)
{
    const Text address = qText(gpu.pciAddress);
    switch (gpu.vendor) {
    case Vendor::Nvidia:
        return Text::tr("OpenCL does not show the NVIDIA GPU at %1. Install nvidia-opencl-icd; if "
                        "the driver is there already, write libnvidia-opencl.so.1 into "
                        "/etc/OpenCL/vendors/nvidia.icd.")
            .arg(address);
    case Vendor::Amd:
        return Text::tr("OpenCL does not show the AMD GPU at %1. Install rocm-opencl-icd, or "
                        "mesa-opencl-icd with RUSTICL_ENABLE=radeonsi, and join the render group.")
            .arg(address);
    case Vendor::Intel:
        return Text::tr("OpenCL does not show the Intel GPU at %1. Install intel-opencl-icd, and "
                        "join the render group.")
            .arg(address);
    }
    return {};
}

} // namespace

Text typeText(DeviceType type)
{
    return type == DeviceType::Accelerator ? Text::tr("accelerator")
                                           : qText(nameOf(type)).toUpper();
}

Text loaderText(const Device &device)
{
    Texts layers;
    std::ranges::transform(device.layers, std::back_inserter(layers), qText);
    return layers.isEmpty()
               ? qText(device.loader)
               : Text::tr("%1, with the layers %2").arg(qText(device.loader), layers.join(", "));
}

Text reportedSentence(const Device &device)
{
    return Text::tr(
               "The driver reports that one allocation can be %1, which is %2 of its %3. For its "
               "OpenCL version the specification asks for at least %4, and sets no ceiling.")
        .arg(sizeText(device.maxAllocation), shareOfGlobal(device, device.maxAllocation),
             sizeText(device.globalSize), sizeText(specificationFloor(device)));
}

Page devicePage(const Device &device)
{
    const auto yesNo = [](bool yes) { return yes ? Text::tr("yes") : Text::tr("no"); };
    const Bytes floor = specificationFloor(device);
    Page page;
    page.say(deviceTitle(device), Paragraph::Tone::Lead);
    page.say(reportedSentence(device));
    Table table{.columns = {Text::tr("Property"), Text::tr("Query"), Text::tr("Reported")}};
    const auto add = [&](const Text &name, const char *query, const Text &value) {
        table.rows << Texts{name, query, value};
    };
    const auto withShare = [&](Bytes size) {
        return Text::tr("%1, %2 of global").arg(exactSizeText(size), shareOfGlobal(device, size));
    };
    add(Text::tr("Global memory"), "CL_DEVICE_GLOBAL_MEM_SIZE", exactSizeText(device.globalSize));
    add(Text::tr("Largest allocation"), "CL_DEVICE_MAX_MEM_ALLOC_SIZE",
        withShare(device.maxAllocation));
    add(Text::tr("The specification's floor"), "", withShare(floor));
    add(Text::tr("Kinds of memory"), "CL_DEVICE_SVM_CAPABILITIES", kindsText(device));
    add(Text::tr("Shares the host's memory"), "CL_DEVICE_HOST_UNIFIED_MEMORY",
        yesNo(device.unifiedMemory));
    add(Text::tr("Address bits"), "CL_DEVICE_ADDRESS_BITS", QString::number(device.addressBits));
    add(Text::tr("Cache"), "CL_DEVICE_GLOBAL_MEM_CACHE_SIZE", exactSizeText(device.cacheSize));
    add(Text::tr("Cache line"), "CL_DEVICE_GLOBAL_MEM_CACHELINE_SIZE",
        exactSizeText(device.cacheLine));
    add(Text::tr("Local memory"), "CL_DEVICE_LOCAL_MEM_SIZE", exactSizeText(device.localSize));
    add(Text::tr("Largest constant buffer"), "CL_DEVICE_MAX_CONSTANT_BUFFER_SIZE",
        exactSizeText(device.constantSize));
    add(Text::tr("Base address alignment"), "CL_DEVICE_MEM_BASE_ADDR_ALIGN",
        Text::tr("%1 bits, which is %2")
            .arg(QString::number(device.baseAlignment.count * 8), sizeText(device.baseAlignment)));
    add(Text::tr("Error correction"), "CL_DEVICE_ERROR_CORRECTION_SUPPORT",
        yesNo(device.errorCorrection));
    add(Text::tr("Type"), "CL_DEVICE_TYPE", typeText(device.type));
    add(Text::tr("Compute units"), "CL_DEVICE_MAX_COMPUTE_UNITS",
        QString::number(device.computeUnits));
    add(Text::tr("Vendor"), "CL_DEVICE_VENDOR", qText(device.vendor));
    add(Text::tr("Platform"), "CL_PLATFORM_NAME", qText(device.platform));
    add(Text::tr("Version"), "CL_DEVICE_VERSION", qText(device.version));
    add(Text::tr("Driver"), "CL_DRIVER_VERSION", qText(device.driver));
    add(Text::tr("Loader"), "", device.loader.empty() ? Text::tr("unknown") : loaderText(device));
    page.show(table);
    page.show(switchTable(device));
    return page;
}

Table deviceTable(const std::vector<Target> &targets)
{
    Table table{.columns = {"#", Text::tr("Device"), Text::tr("Type"), Text::tr("Global"),
                            Text::tr("Maximum"), Text::tr("Share"), Text::tr("SVM"),
                            Text::tr("Driver")},
                .numberColumns = {0, 3, 4, 5}};
    for (const Target &target : targets) {
        const Device &device = target.device;

        table.rows << Texts{QString::number(table.rows.size()),
                            qText(device.name),
                            typeText(device.type),
                            sizeText(device.globalSize),
                            sizeText(device.maxAllocation),
                            shareOfGlobal(device, device.maxAllocation),
                            svmText(device),
                            qText(device.platform + ' ' + device.driver)};
    }
    return table;
}

Texts inventoryProblems(const Inventory &inventory)
{
    if (!inventory.error.isEmpty())
        return {inventory.error};
    Texts problems;
    // Mesa's drivers have no device on most machines, which matters only when there is no other.
    for (const BrokenDriver &driver : inventory.broken)
        if (!driver.outcome.ok() || inventory.targets.empty())
            problems << driverProblem(driver);
    if (!inventory.unwritableCache.isEmpty())
        problems << Text::tr(
                        "%1 cannot be written, and drivers such as PoCL show no device without "
                        "it. Set XDG_CACHE_HOME to a folder that can.")
                        .arg(inventory.unwritableCache);
    for (const SystemGpu &gpu : inventory.hidden)
        problems << (isDriverRegistered(gpu.vendor, inventory.registered) ? accessAdvice(gpu)
                                                                          : installAdvice(gpu));
    if (inventory.targets.empty())
        problems << (inventory.broken.empty()
                         ? Text::tr(
                               "There is no OpenCL device. Install your GPU's OpenCL driver, or "
                               "pocl-opencl-icd for the CPU.")
                         : Text::tr("There is no OpenCL device."));
    return problems;
}

} // namespace clmemlab
