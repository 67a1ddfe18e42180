#include "control/connection.h"

#include "control/identity.h"
#include "model/overloaded.h"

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

} // namespace

Connection::Connection(std::unique_ptr<WorkerProcess> process, double timeout)
    : m_process(std::move(process)), m_channel(m_process->stream()), m_timeout(timeout)
{
    connect(&m_channel, &Channel::heard, this, &Connection::endSilence);
    connect(&m_channel, &Channel::received, this, &Connection::handle);
    connect(&m_channel, &Channel::garbled, this,
            [this] { stop({.status = Status::Crashed, .errorName = "garbled reply"}); });
    connect(m_process.get(), &WorkerProcess::printed, this,
            [this] { m_printed.append(m_process->takePrinted()); });
    connect(m_process.get(), &WorkerProcess::exited, this, &Connection::processEnded);
    connect(m_process.get(), &WorkerProcess::failedToStart, this, &Connection::giveUp);
    connect(&m_watch, &QTimer::timeout, this, &Connection::watchSilence);
}

std::uint64_t Connection::send(Request::Body body)
{
    if (m_outstanding.empty()) {
        endSilence();
        m_watch.start(watchInterval);
    }
    m_outstanding.insert(++m_lastNumber);
    m_channel.send({m_lastNumber, std::move(body)});
    return m_lastNumber;
}

void Connection::withdraw(std::uint64_t number)
{
    m_channel.send({number, Cancel{}});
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
    m_channel.close();
    const bool running = m_process->isRunning();
    m_process->kill();
    QTimer::singleShot(running ? timeToDie : 0s, this, &Connection::finish);
}

void Connection::endSilence()
{
    m_silence = 0;
    m_sinceLook.start();
}

void Connection::handle(const Message &message)
{
    std::visit(
        Overloaded{
            [&](const Hello &hello) {
                m_greeted = true;
                if (hello.version != CLMEMLAB_VERSION)
                    giveUp(tr("%1 is version %2, but this program is %3.")
                               .arg(m_process->program(), QString::fromStdString(hello.version),
                                    CLMEMLAB_VERSION));
            },
            [&](Event event) {
                if (auto *ended = std::get_if<StepEnded>(&event))
                    ended->outcome.driverText = withoutOwnIdentity(ended->outcome.driverText);
                if (const auto *started = std::get_if<CallStarted>(&event))
                    m_lastCall = started->call;
                else
                    m_process->driverIsLoaded();
                emit observed(event);
            },
            [&](const Operations &operations) { emit operated(operations); },
            [&](const Progress &progress) { emit progressed(progress.share); },
            [&](const Reply &reply) {
                m_process->driverIsLoaded();
                m_outstanding.erase(message.number);
                if (m_outstanding.empty())
                    m_watch.stop();
                m_printed.append(m_process->takePrinted());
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
    const auto [resident, paused] = m_process->activity();
    if (!paused)
        m_silence += gap;
    // A call that is pinning or releasing gigabytes of pages is slow, not hung.

    if (std::max(resident - m_resident, m_resident - resident) >= 64_MiB) {
        m_resident = resident;
        m_silence = 0;
    }
    const bool compiling = m_lastCall && m_lastCall->function == "clBuildProgram";
    const double longest = std::max(m_timeout, compiling ? secondsToCompile : 0);
    if (m_silence > longest)
        m_process->poll();
    if (m_silence > longest)
        stop({.status = Status::Hung});
}

void Connection::giveUp(const QString &why)
{
    emit unusable(why);
    stop({.status = Status::Cancelled});
}

void Connection::processEnded(const Outcome &how)
{
    m_channel.read();
    m_printed.append(m_process->takePrinted());
    if (how.status == Status::Crashed && !m_greeted && !m_ending)
        giveUp(tr("%1 ended at once: %2")
                   .arg(m_process->program(), QString::fromStdString(driverText())));
    else
        stop(how);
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
