#pragma once

#include "host/files.h"
#include "model/run.h"

#include <QTimer>

namespace clmemlab {

// Watches the host's memory while a worker fills it.
class PressureWatch : public QObject
{
    Q_OBJECT

public:
    PressureWatch(const Plan &plan, const HostMemory &atStart, const SystemRoot &root,
                  QObject *parent = nullptr);

signals:
    // Again and again, for as long as it lasts.
    void pressed();

private:
    QTimer m_timer;
};

} // namespace clmemlab
