#include "supervisor/connection.h"

#include "host/memory.h"
#include "host/process.h"
#include "model/overloaded.h"
#include "supervisor/drivers.h"
#include "supervisor/identity.h"

#include <QtEndian>

using namespace std::chrono_literals;

namespace clmemlab {
namespace {

constexpr auto watchInterval = 100ms;
constexpr double secondsToCompile = 60;
constexpr auto timeToCancel = 400ms;
// A killed worker's memory is not free until it has gone; one stuck in the kernel never goes.
constexpr auto timeToDie = 5s;

bool tellsOfFullDisk(const std::string &printed)
{
    return std::ranges::any_of(
        std::array{"No space left on device", "Disk quota exceeded", "File too large"},
        [&](const char *error) { return printed.find(error) != std::string::npos; });
}

// It is never destroyed, so the program's exit waits for no worker.
QObject *lastingOwner()
{
    static auto *const owner = new QObject;
    return owner;
}

} // namespace

Connection::Connection(const QString &driver, double timeout, const SystemRoot &root,
                       const Variant &variant)
    : m_process(new QProcess), m_timeout(timeout)
{
    if (!driver.isEmpty() && !isolate(driver))
        return;

    connect(m_process, &QProcess::readyReadStandardOutput, this, &Connection::readFrames);
    connect(m_process, &QProcess::readyReadStandardError, this,
            [this] { m_printed.append(m_process->readAllStandardError()); });
    connect(m_process, &QProcess::finished, this, &Connection::processEnded);
    connect(
        m_process, &QProcess::errorOccurred, this,
        [this](QProcess::ProcessError error) {
            if (error == QProcess::FailedToStart)
                giveUp(
                    tr("Cannot start %1: %2").arg(m_process->program(), m_process->errorString()));
        },
        Qt::QueuedConnection);
    connect(&m_watch, &QTimer::timeout, this, &Connection::watchSilence);

    m_process->setProcessEnvironment(
        workerEnvironment(variant, m_vendors ? m_vendors->path() : QString()));
    m_process->setChildProcessModifier(prepareChild);
    m_process->start(workerProgram(), {QString::fromStdString(root)});
}

bool Connection::isolate(const QString &driver)
{
    QFile icd(m_vendors.emplace().filePath("driver.icd"));
    if (icd.open(QIODevice::WriteOnly) && icd.write(driver.toUtf8() + '\n') >= 0 && icd.flush())
        return true;
    const QString why =
        tr("Cannot write a temporary file: %1")
            .arg(m_vendors->isValid() ? icd.errorString() : m_vendors->errorString());
    QTimer::singleShot(0, this, [this, why] { giveUp(why); });
    return false;
}

// A QProcess waits for its child when destroyed, so it is left to delete itself afterwards.
Connection::~Connection()
{
    m_process->disconnect(this);
    m_process->setParent(lastingOwner());
    if (m_process->state() == QProcess::NotRunning) {
        m_process->deleteLater();
        return;
    }
    connect(m_process, &QProcess::finished, m_process, &QObject::deleteLater);
    killProcessGroup(m_process->processId());
    m_process->kill();
}

std::uint64_t Connection::send(Request::Body body)
{
    if (m_outstanding.empty()) {
        m_silence = 0;
        m_sinceLook.start();
        m_watch.start(watchInterval);
    }
    m_outstanding.insert(++m_lastNumber);
    if (m_process->isOpen())
        m_process->write(
            QByteArray::fromStdString(toFrame(Request{m_lastNumber, std::move(body)})));
    return m_lastNumber;
}

void Connection::withdraw(std::uint64_t number)
{
    if (m_process->isOpen())
        m_process->write(QByteArray::fromStdString(toFrame(Request{number, Cancel{}})));
}

void Connection::cancel(std::uint64_t number)
{
    withdraw(number);
    QTimer::singleShot(timeToCancel, this, [this, number] {
        if (m_outstanding.contains(number)) {
            stop({.status = Status::Cancelled});
            finish();
        }
    });
}

void Connection::stop(const Outcome &why)
{
    if (m_ending)
        return;
    m_ending = why;
    m_watch.stop();
    const bool running = m_process->state() != QProcess::NotRunning;
    killProcessGroup(m_process->processId());
    m_process->kill();
    QTimer::singleShot(running ? timeToDie : 0s, this, &Connection::finish);
}

void Connection::readFrames()
{
    m_unread += m_process->readAllStandardOutput();
    m_silence = 0;
    m_sinceLook.start();
    std::string_view rest(m_unread.constData(), static_cast<std::size_t>(m_unread.size()));
    for (auto frame = takeFrame(rest); frame && !m_ending; frame = takeFrame(rest)) {
        const auto message = readMessage(*frame);
        if (!message) {
            stop({.status = Status::Crashed, .errorName = "garbled reply"});
            return;
        }

        handle(*message);
    }
    m_unread.remove(0, m_unread.size() - std::ssize(rest));
}

void Connection::handle(const Message &message)
{
    std::visit(Overloaded{
                   [&](const Hello &hello) {
                       m_greeted = true;
                       if (hello.version != CLMEMLAB_VERSION)
                           giveUp(tr("%1 is version %2, but this program is %3.")
                                      .arg(workerProgram(), QString::fromStdString(hello.version),
                                           CLMEMLAB_VERSION));
                   },
                   [&](Event event) {
                       if (auto *ended = std::get_if<StepEnded>(&event))
                           ended->outcome.driverText =
                               withoutOwnIdentity(ended->outcome.driverText);
                       if (const auto *started = std::get_if<CallStarted>(&event))
                           m_lastCall = started->call;
                       else
                           m_vendors.reset(); // the driver is loaded
                       emit observed(event);
                   },
                   [&](const Progress &progress) { emit progressed(progress.share); },
                   [&](const Reply &reply) {
                       m_vendors.reset();
                       m_outstanding.erase(message.number);
                       if (m_outstanding.empty())
                           m_watch.stop();
                       m_printed.append(m_process->readAllStandardError());
                       emit replied(message.number, reply);
                   },
               },
               message.body);
}

void Connection::watchSilence()
{
    // A longer gap means that this process was paused, by Ctrl-Z, a scheduler or a suspend, and the
    // worker perhaps with it.
    constexpr double longestGap = 0.25;
    const double gap = std::min(static_cast<double>(m_sinceLook.restart()) / 1000, longestGap);
    if (!isStopped(m_process->processId()))
        m_silence += gap;
    // A call that is pinning or releasing gigabytes of pages is slow, not hung.
    const Bytes resident = residentSize(m_process->processId());
    if (std::max(resident - m_resident, m_resident - resident) >= 64_MiB) {
        m_resident = resident;
        m_silence = 0;
    }
    const bool compiling = m_lastCall && m_lastCall->function == "clBuildProgram";
    if (m_silence <= std::max(m_timeout, compiling ? secondsToCompile : 0))
        return;

    if (!m_process->waitForReadyRead(0))
        stop({.status = Status::Hung});
}

void Connection::giveUp(const QString &why)
{
    emit unusable(why);
    stop({.status = Status::Cancelled});
}

void Connection::processEnded()
{
    readFrames();
    m_printed.append(m_process->readAllStandardError());
    const int code = m_process->exitCode();
    const bool signalled = m_process->exitStatus() == QProcess::CrashExit;
    if (signalled && isOutsideKill(code))
        stop({.status = Status::Budget, .reason = Reason::Killed, .errorName = signalName(code)});
    else if (!m_greeted && !m_ending)
        giveUp(
            tr("%1 ended at once: %2").arg(workerProgram(), QString::fromStdString(driverText())));
    else
        stop({.status = Status::Crashed,
              .errorName = signalled ? signalName(code) : "exit " + std::to_string(code)});
    finish();
}

void Connection::finish()
{
    if (std::exchange(m_finished, true))
        return;
    Outcome why = m_ending.value_or(Outcome{});
    if (isFailure(why.status)) {
        why.call = m_lastCall;
        why.driverText = driverText();
        // LLVM ends the process when it cannot write a compiled kernel.
        if (why.status == Status::Crashed && tellsOfFullDisk(why.driverText)) {
            why.status = Status::Unsupported;
            why.reason = Reason::DiskFull;
        }
    }
    emit ended(why);
}

} // namespace clmemlab
