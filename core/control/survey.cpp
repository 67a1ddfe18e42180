#include "control/survey.h"

#include "text/names.h"
#include "text/options.h"

#include <QFileInfo>
#include <QRegularExpression>

#include <span>

namespace clmemlab {

namespace {

// Sizes are left out, because some drivers report what is free at the moment.
auto identityOf(const Device &device)
{
    return std::tie(device.platform, device.driver, device.driverBuild, device.name);
}

} // namespace

std::vector<Target> matchingTargets(const std::vector<Target> &targets, const QString &typed)
{
    // A longer number is part of a name, like 4090.
    constexpr std::size_t firstModelNumber = 100;
    static const QRegularExpression numbered(R"(^(.*\S) #([1-9]\d?)$)");
    const auto oneOf = [](const std::vector<Target> &some, std::size_t index) {
        return index < some.size() ? std::vector{some[index]} : std::vector<Target>();
    };
    bool isNumber = false;
    if (const std::size_t index = typed.toUInt(&isNumber); isNumber && index < firstModelNumber)
        return oneOf(targets, index);

    const QString wanted = printable(typed).simplified();
    std::vector<Target> matches;
    std::ranges::copy_if(targets, std::back_inserter(matches), [&](const Target &target) {
        const Device &device = target.device;
        const QStringList words{deviceTitle(device), qText(device.vendor), qText(device.platform),
                                qText(device.version), qText(nameOf(device.type))};
        return meansAll(typed) || std::ranges::any_of(words, [&](const QString &word) {
                   return printable(word).simplified().contains(wanted, Qt::CaseInsensitive);
               });
    });
    if (const auto match = numbered.match(wanted); matches.empty() && match.hasMatch())
        return oneOf(matchingTargets(targets, match.captured(1)), match.captured(2).toUInt() - 1);
    return matches;
}

Survey::Survey(double timeout, MachinePtr machine, QObject *parent)
    : QObject(parent), m_machine(std::move(machine))
{
    m_inventory.registered = m_machine->registeredDrivers();
    for (const QString &driver : m_inventory.registered + QStringList{QString()})
        ask(driver, timeout);
    QTimer::singleShot(0, this, &Survey::oneDone);
}

void Survey::ask(const QString &driver, double timeout)
{
    ++m_pending;
    m_workers[driver] = std::make_unique<Connection>(m_machine->startWorker(driver, {}), timeout);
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
        m_inventory.unwritableCache = m_machine->unwritableCacheFolder();

    std::vector<Device> devices;
    std::ranges::transform(m_inventory.targets, std::back_inserter(devices), &Target::device);
    m_inventory.hidden = m_machine->gpusBeyond(devices);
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
