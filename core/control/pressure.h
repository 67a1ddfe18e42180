#pragma once

#include "control/machine.h"

#include <QTimer>

namespace clmemlab {

// Watches the host's memory while a worker fills it.
class PressureWatch : public QObject
{
    Q_OBJECT

public:
    PressureWatch(const Plan &plan, const HostMemory &atStart, const MachinePtr &machine,
                  QObject *parent = nullptr);

signals:
    // Again and again, for as long as it lasts.
    void pressed();

private:
    QTimer m_timer;
};

} // namespace clmemlab
