#pragma once

#include "control/connection.h"

namespace clmemlab {

// A device and the way to reach it.
struct Target
{
    Device device{};
    QString driver{};      // its library; empty where only the loader knows that
    std::size_t index = 0; // in that driver's list
    bool operator==(const Target &) const = default;

    // Whatever it reports by now.
    [[nodiscard]] bool isSameDeviceAs(const Target &other) const
    {
        return driver == other.driver && index == other.index;
    }
};

// One that shows no device. Its outcome is ok where it only has none.
struct BrokenDriver
{
    QString name{};
    Outcome outcome{};
};

// The devices that a number, a piece of a name or "all" stands for: there may be none or too many.
// " #2" after a name picks the second of those.
std::vector<Target> matchingTargets(const std::vector<Target> &targets, const QString &typed);

struct Inventory
{
    std::vector<Target> targets{}; // GPUs first, in a stable order
    std::vector<BrokenDriver> broken{};
    std::vector<SystemGpu> hidden{}; // in the machine, but not in OpenCL
    QStringList registered{};        // the drivers' libraries
    QString unwritableCache{};       // looked at only when a driver has no device
    QString error{};                 // why no driver could be asked
};

// Lists the devices of every driver at once, each in a worker of its own. One more worker asks the
// loader as it is, which may know drivers in other folders, or be a driver itself.
class Survey : public QObject
{
    Q_OBJECT

public:
    Survey(double timeout, MachinePtr machine, QObject *parent = nullptr);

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
    void collectTargets();
    void collectProblems();
    void oneDone();

    MachinePtr m_machine;
    Inventory m_inventory;
    std::map<QString, std::unique_ptr<Connection>> m_workers;
    std::map<QString, Reply> m_replies;
    std::map<QString, QString> m_errors; // of workers that could not be run
    qsizetype m_pending = 1;
};

} // namespace clmemlab
