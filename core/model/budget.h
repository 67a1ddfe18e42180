#pragma once

#include "model/run.h"

// How much an experiment may hold without harming the machine. docs/safety.md states the rules.
namespace clmemlab {

struct Conditions
{
    HostMemory host{};
    std::optional<Bytes> deviceFree{};
    bool deviceIdle = false; // known to drive no display and to have no other user
};

struct Allowance
{
    Bytes size{};
    Reason reason = Reason::HostShare; // the rule that allows no more

    bool operator==(const Allowance &) const = default;
};

Allowance allowanceFor(const Device &device, MemoryKind kind, const Plan &plan,
                       const Conditions &conditions);

// Whether all of such an allocation can end up in host memory.
bool livesOnHost(const Device &device, MemoryKind kind);
// Whether it comes out of what the GPU's counter calls free.
bool usesVideoMemory(const Device &device, MemoryKind kind);
// Whether the driver pins all of its host memory, and keeps a second copy for the device.
bool isShadowed(const Device &device, MemoryKind kind);

// Whether the driver would put all of this allocation in host memory, and not say so.
bool fallsBackToHost(const Device &device, MemoryKind kind, Bytes size, Bytes deviceFree);

// The most host memory that one more allocation can take.
Bytes hostCharge(const Device &device, MemoryKind kind, Bytes size,
                 std::optional<Bytes> deviceFree);

// How much the attempt could have had by the counters: its holdings and the free memory.
std::optional<Bytes> roomAt(const Device &device, const Attempt &attempt);
// Whether so much room is clearly more than `size` and a driver's overhead need.
bool isAmple(Bytes room, Bytes size);

// How much more the host can give now before it counts as under pressure.
Bytes hostRoom(const Plan &plan, const HostMemory &atStart, const HostMemory &now);

} // namespace clmemlab
