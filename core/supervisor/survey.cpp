#include "supervisor/survey.h"

#include "supervisor/drivers.h"

#include <QFileInfo>

namespace clmemlab {

Survey::Survey(double timeout, SystemRoot root, QObject *parent)
    : QObject(parent), m_root(std::move(root))
{
    for (const QString &driver : installedDrivers(QProcessEnvironment::systemEnvironment()))
        ask(driver, timeout);
    QTimer::singleShot(0, this, &Survey::oneDone);
}

void Survey::ask(const QString &driver, double timeout)
{
    ++m_pending;
    Connection *worker = (m_workers[driver] = std::make_unique<Connection>(driver, timeout)).get();
    const auto answer = [this, worker, driver](Reply reply) {
        worker->disconnect(this);
        reply.outcome.driverText = worker->driverText();
        note(driver, reply);
        oneDone();
    };
    connect(worker, &Connection::replied, this,
            [=](std::uint64_t, const Reply &reply) { answer(reply); });
    connect(worker, &Connection::ended, this, [=](const Outcome &why) { answer({why}); });
    connect(worker, &Connection::unusable, this,
            [this](const QString &why) { m_inventory.error = why; });
    worker->send(ListDevices{});
}

void Survey::note(const QString &driver, const Reply &reply)
{
    for (std::size_t index = 0; index < reply.devices.size(); ++index)
        m_inventory.targets.push_back({reply.devices[index], driver, index});
    std::ranges::sort(m_inventory.targets, {}, [](const Target &t) {
        return std::tie(t.device.type, t.device.platform, t.device.driver, t.device.driverBuild,
                        t.index, t.driver);
    });
    // Two .icd files may name one library in different ways.
    const auto twins =
        std::ranges::unique(m_inventory.targets, [](const Target &a, const Target &b) {
            return a.index == b.index && !a.device.driverBuild.empty()
                   && a.device.driverBuild == b.device.driverBuild;
        });
    m_inventory.targets.erase(twins.begin(), twins.end());
    if (!reply.outcome.ok() && m_inventory.error.isEmpty())
        m_inventory.broken.push_back({QFileInfo(driver).fileName(), reply.outcome});
    std::ranges::sort(m_inventory.broken, {}, &BrokenDriver::name);
}

void Survey::oneDone()
{
    if (--m_pending == 0) {
        std::vector<Device> devices;
        std::ranges::transform(m_inventory.targets, std::back_inserter(devices), &Target::device);
        m_inventory.hidden = gpusWithoutOpenCl(devices, m_root);
    }
    emit changed();
    if (isFinished())
        emit finished();
}

std::unique_ptr<Connection> Survey::takeWorker(const QString &driver)
{
    std::unique_ptr<Connection> worker = std::move(m_workers[driver]);
    if (isFinished())
        m_workers.clear();
    return worker && !worker->isStopping() ? std::move(worker) : nullptr;
}

} // namespace clmemlab
