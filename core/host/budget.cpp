#include "host/budget.h"

namespace clmemlab {
namespace {

Bytes hostReserve(Bytes available)
{
    return std::max(available / 8, std::min(512_MiB, available / 2));
}

Bytes deviceReserve(const Device &device)
{
    return std::max(512_MiB, device.globalSize / 10);
}

Bytes hostShare(const Plan &plan, const HostMemory &host)
{
    const Bytes most = host.available - hostReserve(host.available);
    if (plan.oversubscribe)
        return most + host.swapFree;
    return plan.budget ? most : host.available / 2;
}

Bytes svmShare(const Device &device, const Plan &plan, const std::optional<Bytes> &free)
{
    const Bytes usual = std::min(8_GiB, free ? *free / 2 : device.globalSize / 4);
    return plan.budget && free ? std::max(usual, *free - deviceReserve(device)) : usual;
}

} // namespace

bool livesOnHost(const Device &device, MemoryKind kind)
{
    return !isDiscrete(device) || kind != MemoryKind::Buffer;
}

Allowance allowanceFor(const Device &device, MemoryKind kind, const Plan &plan,
                       const Conditions &conditions)
{
    const Bytes free = conditions.deviceFree.value_or(device.globalSize);
    const bool usesDeviceSize = kind != MemoryKind::SvmSystem;

    Allowance allowance{plan.budget.value_or(largestSize), Reason::UserBudget};
    const auto limitTo = [&](Bytes size, Reason reason) {
        if (const Bytes tidy = roundDown(size, 1_MiB); tidy < allowance.size)
            allowance = {tidy, reason};
    };

    limitTo(hostShare(plan, conditions.host) + (livesOnHost(device, kind) ? 0_B : free),
            Reason::HostShare);
    if (plan.oversubscribe) {
        if (!plan.budget && usesDeviceSize)
            limitTo(device.globalSize * 2, Reason::OversubscribeCeiling);
        return allowance;
    }
    if (usesDeviceSize)
        limitTo(device.globalSize + device.globalSize / 4, Reason::GlobalCeiling);
    if (usesDeviceSize && device.type != DeviceType::Cpu && !conditions.deviceIdle)
        limitTo(free - deviceReserve(device), Reason::DeviceReserve);
    if (isSvm(kind) && isDiscrete(device))
        limitTo(svmShare(device, plan, conditions.deviceFree), Reason::SvmShare);
    return allowance;
}

Bytes hostRoom(const Plan &plan, const HostMemory &atStart, const HostMemory &now)
{
    return now.available + (plan.oversubscribe ? now.swapFree : 0_B)
           - hostReserve(atStart.available) / 2;
}

} // namespace clmemlab
