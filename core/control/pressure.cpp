#include "control/pressure.h"

#include "model/budget.h"

namespace clmemlab {

PressureWatch::PressureWatch(const Plan &plan, const HostMemory &atStart, const MachinePtr &machine,
                             QObject *parent)
    : QObject(parent)
{
    connect(&m_timer, &QTimer::timeout, this, [=, this] {
        const Bytes room = hostRoom(plan, atStart, machine->memory());
        // Looks again before 32 GB/s of page faults could use the room up, and no sooner than that,
        // because each look takes a core from the kernels being timed.
        m_timer.start(static_cast<int>(std::clamp<std::uint64_t>(room / 32_MiB, 10, 200)));
        if (room == 0_B)
            emit pressed();
    });
    m_timer.start(0);
}

} // namespace clmemlab
