#include "model/budget.h"

namespace clmemlab {
namespace {

Bytes hostReserve(Bytes available)
{
    return std::max(available / 8, std::min(512_MiB, available / 2));
}

// A tenth of a large card, an eighth of a small one, and never most of what a crowded one has left.
Bytes deviceReserve(const Device &device, Bytes free)
{
    const Bytes usual = std::max(device.globalSize / 10, std::min(512_MiB, device.globalSize / 8));
    return std::min(usual, free / 2);
}

// With no counter, other programs may hold any part of the card. Half of it is taken, or up to
// three quarters where that passes the reported maximum, which any program may ask for.
Bytes blindShare(const Device &device)
{
    return std::clamp(device.maxAllocation + 2_MiB, device.globalSize / 2,
                      device.globalSize - device.globalSize / 4);
}

// ROCm keeps some video memory for page tables, so a buffer may leave the card before it is full.
Bytes fallbackMargin(const Device &device)
{
    return std::max(device.globalSize / 200, 8_MiB);
}

bool hasHostFallback(const Device &device, MemoryKind kind)
{
    return factsOf(kind).home == Home::Device && isDiscrete(device)
           && familyOf(device) == DriverFamily::Amd;
}

std::uint64_t copiesOnHost(const Device &device, MemoryKind kind)
{
    return isShadowed(device, kind) && !isDiscrete(device) ? 2 : 1;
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
    return plan.budget && free ? std::max(usual, *free - deviceReserve(device, *free)) : usual;
}

} // namespace

bool livesOnHost(const Device &device, MemoryKind kind)
{
    return !isDiscrete(device) || factsOf(kind).home != Home::Device;
}

// NVIDIA's and Intel's drivers put the host-pointer kinds on the card, and so may unknown ones.
bool usesVideoMemory(const Device &device, MemoryKind kind)
{
    if (device.type == DeviceType::Cpu || isPlainHostMemory(kind))
        return false;
    return factsOf(kind).home != Home::DriversChoice || familyOf(device) != DriverFamily::Amd;
}

// NVIDIA's driver copies a host pointer even where the GPU has only the host's memory, as on GB10.
bool isShadowed(const Device &device, MemoryKind kind)
{
    return factsOf(kind).overPages && !isPlainHostMemory(kind)
           && familyOf(device) == DriverFamily::Nvidia;
}

bool fallsBackToHost(const Device &device, MemoryKind kind, Bytes size, Bytes deviceFree)
{
    return hasHostFallback(device, kind) && size > deviceFree - fallbackMargin(device);
}

Bytes hostCharge(const Device &device, MemoryKind kind, Bytes size, std::optional<Bytes> deviceFree)
{
    if (livesOnHost(device, kind) || !deviceFree
        || fallsBackToHost(device, kind, size, *deviceFree))
        return size * copiesOnHost(device, kind);
    return size - *deviceFree;
}

Allowance allowanceFor(const Device &device, MemoryKind kind, const Plan &plan,
                       const Conditions &conditions)
{
    const std::optional<Bytes> &free = conditions.deviceFree;
    const bool usesDeviceSize = !isPlainHostMemory(kind);

    Allowance allowance{plan.budget.value_or(largestSize), Reason::UserBudget};
    const auto limitTo = [&](Bytes size, Reason reason) {
        if (const Bytes tidy = roundDown(size, 1_MiB); tidy < allowance.size)
            allowance = {tidy, reason};
    };

    const Bytes onCard = livesOnHost(device, kind) ? 0_B : free.value_or(0_B);
    limitTo(hostShare(plan, conditions.host) / copiesOnHost(device, kind) + onCard,
            Reason::HostShare);
    if (plan.oversubscribe) {
        if (!plan.budget && usesDeviceSize)
            limitTo(device.globalSize * 2, Reason::OversubscribeCeiling);
        return allowance;
    }
    if (usesDeviceSize)
        limitTo(device.globalSize + device.globalSize / 4, Reason::GlobalCeiling);
    if (usesVideoMemory(device, kind) && !conditions.deviceIdle && (free || isDiscrete(device))) {
        const Bytes most = free.value_or(device.globalSize);
        limitTo(most - deviceReserve(device, most), Reason::DeviceReserve);
        if (!free && !plan.budget)
            limitTo(blindShare(device), Reason::FreeUnknown);
    }
    // Twice the margin, because the driver's own buffers use a little of it up.
    if (free && hasHostFallback(device, kind))
        limitTo(*free - fallbackMargin(device) * 2, Reason::HostFallback);
    const bool mayMoveToCard = usesVideoMemory(device, kind) || isPlainHostMemory(kind);
    if (isSvm(kind) && isDiscrete(device) && mayMoveToCard)
        limitTo(svmShare(device, plan, free), Reason::SvmShare);
    return allowance;
}

std::optional<Bytes> roomAt(const Device &device, const Attempt &attempt)
{
    const MemoryKind kind = attempt.subject.kind.value_or(MemoryKind::Buffer);
    const bool onCard = usesVideoMemory(device, kind);
    if (onCard && isDiscrete(device) && !attempt.deviceFree)
        return std::nullopt;
    const Bytes card = onCard ? attempt.deviceFree.value_or(largestSize) : largestSize;
    const Bytes host = livesOnHost(device, kind) ? attempt.hostFree : largestSize;
    return std::min(card, host) + attempt.held;
}

bool isAmple(Bytes room, Bytes size)
{
    return room >= size + std::max(size / 16, 64_MiB);
}

Bytes hostRoom(const Plan &plan, const HostMemory &atStart, const HostMemory &now)
{
    return now.available + (plan.oversubscribe ? now.swapFree : 0_B)
           - hostReserve(atStart.available) / 2;
}

} // namespace clmemlab
