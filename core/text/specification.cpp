#include "text/specification.h"

namespace clmemlab {

Text specificationText(const Device &device, FindingId id)
{
    const int version = openClVersion(device.version);
    const QString name =
        version == 0 ? "OpenCL" : QString("OpenCL %1.%2").arg(version / 100).arg(version / 10 % 10);
    switch (id) {
    case FindingId::FailingCall:
        return Text::tr("%1 sets no limit on this call but the size of the allocation.").arg(name);
    case FindingId::CountLimit:
        return Text::tr(
                   "%1 has no query for the number of allocations, and lets any one of them fail.")
            .arg(name);
    case FindingId::SlowUnaligned:
        return Text::tr("%1 takes any host pointer, and promises no speed.").arg(name);
    case FindingId::Intermittent:
    case FindingId::AddressWrap:
    case FindingId::Corruption:
        return Text::tr("%1 requires memory to keep what is written to it.").arg(name);
    case FindingId::Crash:
    case FindingId::Hang:
        return Text::tr("%1 has error codes for a lack of memory or resources, and a valid call is "
                        "to return one.")
            .arg(name);
    case FindingId::Leak:
        return Text::tr(
                   "%1 deletes a memory object once it is released and its commands have finished.")
            .arg(name);
    case FindingId::BadTimer: return Text::tr("%1 gives profiling times in nanoseconds.").arg(name);
    case FindingId::BelowReported:
        return Text::tr("Programs size their allocations by CL_DEVICE_MAX_MEM_ALLOC_SIZE, for "
                        "which %1 asks at least %2 of this device.")
            .arg(name, sizeText(specificationFloor(device)));
    case FindingId::AboveReported:
        return Text::tr("%1 asks this device to report at least %2, and promises nothing above "
                        "what it reports.")
            .arg(name, sizeText(specificationFloor(device)));
    case FindingId::LateFailure:
        return Text::tr("%1 allows a driver to allocate at first use, and to fail there.")
            .arg(name);
    case FindingId::AboveGlobal:
    case FindingId::Spill:
        return Text::tr("%1 does not promise that memory stays on the device.").arg(name);
    case FindingId::CopiedHostPtr:
        return Text::tr("%1 allows a driver to keep a copy on the device.").arg(name);
    }
    return {};
}

} // namespace clmemlab
