#include "supervisor/survey.h"

#include "supervisor/drivers.h"

#include <QFileInfo>

#include <span>

namespace clmemlab {

namespace {

// Sizes are left out, because some drivers report what is free at the moment.
auto identityOf(const Device &device)
{
    return std::tie(device.platform, device.driver, device.driverBuild, device.name);
}

} // namespace

Survey::Survey(double timeout, SystemRoot root, QObject *parent)
    : QObject(parent), m_root(std::move(root))
{
    m_inventory.registered = installedDrivers(QProcessEnvironment::systemEnvironment());
    for (const QString &driver : m_inventory.registered + QStringList{QString()})
        ask(driver, timeout);
    QTimer::singleShot(0, this, &Survey::oneDone);
}

void Survey::ask(const QString &driver, double timeout)
{
    ++m_pending;
    m_workers[driver] = std::make_unique<Connection>(driver, timeout, m_root);
    Connection *worker = m_workers[driver].get();
    const auto answer = [this, worker, driver](Reply reply) {
        worker->disconnect(this);
        reply.outcome.driverText = worker->driverText();
        m_replies[driver] = std::move(reply);
        oneDone();
    };
    connect(worker, &Connection::replied, this,
            [=](std::uint64_t, const Reply &reply) { answer(reply); });
    connect(worker, &Connection::ended, this, [=](const Outcome &why) { answer({why}); });
    connect(worker, &Connection::unusable, this,
            [this, driver](const QString &why) { m_errors[driver] = why; });
    worker->send(ListDevices{});
}

// A device may come from two .icd files, and from the loader. That is asked last, so a device runs
// with only its own driver loaded wherever it can.
void Survey::collectTargets()
{
    std::vector<Target> &targets = m_inventory.targets;
    targets.clear();
    for (const QString &driver : m_inventory.registered + QStringList{QString()}) {
        if (!m_replies.contains(driver) || (driver.isEmpty() && !isFinished()))
            continue;
        const std::vector<Device> &devices = m_replies[driver].devices;
        for (std::size_t index = 0; index < devices.size(); ++index) {
            const auto isAlike = [&](const Device &other) {
                return identityOf(other) == identityOf(devices[index]);
            };
            const auto alikeBefore =
                std::ranges::count_if(std::span(devices).first(index), isAlike);
            if (std::ranges::count_if(targets, isAlike, &Target::device) <= alikeBefore)
                targets.push_back({devices[index], driver, index});
        }
    }
    std::ranges::sort(targets, {}, [](const Target &t) {
        return std::tie(t.device.type, t.device.platform, t.device.driver, t.device.driverBuild,
                        t.index, t.driver);
    });
}

void Survey::collectProblems()
{
    constexpr int noPlatform = -1001;
    for (const auto &[driver, reply] : m_replies)
        if (!driver.isEmpty() && reply.devices.empty() && !m_errors.contains(driver))
            m_inventory.broken.push_back({QFileInfo(driver).fileName(), reply.outcome});
    // The loader is blamed only for what no driver explains.
    const Reply &loader = m_replies[{}];
    if (m_errors.contains({}))
        m_inventory.error = m_errors[{}];
    else if (m_inventory.broken.empty() && loader.devices.empty()
             && loader.outcome.errorCode != noPlatform)
        m_inventory.broken.push_back({"libOpenCL", loader.outcome});
    if (m_inventory.targets.empty() && !m_errors.empty())
        m_inventory.error = m_errors.begin()->second;
    std::ranges::sort(m_inventory.broken, {}, &BrokenDriver::name);
    if (std::ranges::any_of(m_inventory.broken, &Outcome::ok, &BrokenDriver::outcome))
        m_inventory.unwritableCache = unwritableCacheFolder();

    std::vector<Device> devices;
    std::ranges::transform(m_inventory.targets, std::back_inserter(devices), &Target::device);
    m_inventory.hidden = gpusWithoutOpenCl(devices, m_root);
}

void Survey::oneDone()
{
    --m_pending;
    collectTargets();
    if (isFinished())
        collectProblems();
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
