#pragma once

#include "host/gpus.h"
#include "model/run.h"

#include <QIODevice>

namespace clmemlab {

// A worker, wherever it runs. Destroying this ends it, and waits for nothing.
class WorkerProcess : public QObject
{
    Q_OBJECT

public:
    struct Activity
    {
        Bytes resident{};
        bool paused = false;
    };

    // Its requests and messages.
    virtual QIODevice &stream() = 0;
    // What it has printed since this was last asked.
    virtual QByteArray takePrinted() = 0;
    // Takes in what it has sent, without waiting.
    virtual void poll() = 0;
    [[nodiscard]] virtual QString program() const = 0;
    [[nodiscard]] virtual Activity activity() const = 0;
    [[nodiscard]] virtual bool isRunning() const = 0;
    virtual void kill() = 0;
    // What it needed only to find its driver may go.
    virtual void driverIsLoaded() = 0;

signals:
    void printed();
    void failedToStart(const QString &why);
    // A crash, or a kill from outside.
    void exited(const clmemlab::Outcome &how);
};

// Where workers run: its facts, its drivers, and the state of its memory.
class Machine
{
public:
    virtual ~Machine() = default;

    [[nodiscard]] virtual Host host() const = 0;
    [[nodiscard]] virtual HostMemory memory() const = 0;
    // Their libraries. Its loader may know of more.
    [[nodiscard]] virtual QStringList registeredDrivers() const = 0;
    // The variables that change how drivers treat memory, as NAME=VALUE. No other goes into a run.
    [[nodiscard]] virtual std::vector<std::string> driverSwitches(const Variant &variant) const = 0;
    [[nodiscard]] virtual std::vector<SystemGpu>
    gpusBeyond(const std::vector<Device> &devices) const = 0;
    // The folder in which drivers keep compiled kernels, if it cannot be written.
    [[nodiscard]] virtual QString unwritableCacheFolder() const = 0;
    // With only this driver; with none, it gets all that the loader finds by itself.
    [[nodiscard]] virtual std::unique_ptr<WorkerProcess>
    startWorker(const QString &driver, const Variant &variant) const = 0;
};

using MachinePtr = std::shared_ptr<const Machine>;

} // namespace clmemlab
