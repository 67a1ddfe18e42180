#pragma once

#include "control/channel.h"
#include "control/drivertext.h"
#include "control/machine.h"

#include <QElapsedTimer>
#include <QTimer>

#include <set>

namespace clmemlab {

// One worker process with one driver. Whatever becomes of the worker, nothing here blocks.
class Connection : public QObject
{
    Q_OBJECT

public:
    // `timeout` is how many seconds the worker may stay silent while it has a request.
    Connection(std::unique_ptr<WorkerProcess> process, double timeout);

    std::uint64_t send(Request::Body body);
    // Asks for a request to end at its next slice.
    void withdraw(std::uint64_t number);
    // The same, but if it takes more than a moment, the worker is ended instead.
    void cancel(std::uint64_t number);
    // Ends the worker; ended() follows with this outcome.
    void stop(const Outcome &why);

    void setTimeout(double seconds) { m_timeout = seconds; }
    [[nodiscard]] bool isStopping() const { return m_ending.has_value(); }
    [[nodiscard]] std::string driverText() const { return m_printed.lastLines(); }

signals:
    void observed(const clmemlab::Event &event);
    void operated(const clmemlab::Operations &operations);
    void progressed(double share);
    void replied(std::uint64_t number, const clmemlab::Reply &reply);
    // Once, last. A crash or a hang names the call that was under way.
    void ended(const clmemlab::Outcome &why);
    // The worker could not be run at all, through no fault of a driver. Before ended().
    void unusable(const QString &why);

private:
    void endSilence();
    void handle(const Message &message);
    void watchSilence();
    void giveUp(const QString &why);
    void processEnded(const Outcome &how);
    void finish();

    std::unique_ptr<WorkerProcess> m_process;
    Channel m_channel;
    DriverText m_printed;
    std::optional<Call> m_lastCall;
    std::uint64_t m_lastNumber = 0;
    std::set<std::uint64_t> m_outstanding;

    double m_timeout;
    QTimer m_watch;
    QElapsedTimer m_sinceLook;
    double m_silence = 0; // seconds in which both processes could run
    Bytes m_resident;

    bool m_greeted = false;
    std::optional<Outcome> m_ending;
    bool m_finished = false;
};

} // namespace clmemlab
