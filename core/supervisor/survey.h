#pragma once

#include "host/gpus.h"
#include "supervisor/connection.h"

namespace clmemlab {

// A device and the way to reach it.
struct Target
{
    Device device{};
    QString driver{};      // its library
    std::size_t index = 0; // in that driver's list
    bool operator==(const Target &) const = default;
};

struct BrokenDriver
{
    QString name{};
    Outcome outcome{};
};

struct Inventory
{
    std::vector<Target> targets{}; // GPUs first, in a stable order
    std::vector<BrokenDriver> broken{};
    std::vector<SystemGpu> hidden{}; // in the machine, but not in OpenCL
    QString error{};                 // why no driver could be asked
};

// Lists the devices of every driver at once, each in a worker of its own.
class Survey : public QObject
{
    Q_OBJECT

public:
    Survey(double timeout, SystemRoot root = "/", QObject *parent = nullptr);

    [[nodiscard]] const Inventory &inventory() const { return m_inventory; }
    [[nodiscard]] bool isFinished() const { return m_pending == 0; }

    // The worker that listed a driver's devices, so that a run need not load the driver again.
    // The others are ended.
    std::unique_ptr<Connection> takeWorker(const QString &driver);

signals:
    void changed();
    void finished();

private:
    void ask(const QString &driver, double timeout);
    void note(const QString &driver, const Reply &reply);
    void oneDone();

    SystemRoot m_root;
    Inventory m_inventory;
    std::map<QString, std::unique_ptr<Connection>> m_workers;
    qsizetype m_pending = 1;
};

} // namespace clmemlab
