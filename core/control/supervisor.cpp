#include "control/supervisor.h"

#include "analysis/progress.h"
#include "control/identity.h"

#include <QDateTime>
#include <QRandomGenerator>

namespace clmemlab {
namespace {

constexpr int mostFruitlessWorkers = 3;

} // namespace

Run newRun(const Plan &plan, const QString &label, const Machine &machine)
{
    const QDateTime now = QDateTime::currentDateTimeUtc();
    const QString id = now.toString("yyyyMMdd-HHmmss-")
                       + QString::number(QRandomGenerator::global()->bounded(0x1000, 0x10000), 16);
    Run run{.id = id.toStdString(),
            .label = label.toStdString(),
            .started = now.toString(Qt::ISODate).toStdString(),
            .program = CLMEMLAB_VERSION,
            .host = machine.host(),
            .plan = plan};
    if (plan.experiments.empty())
        run.plan.defaults = defaultExperiments();
    notePrivateWords(run);
    return run;
}

Supervisor::Supervisor(Run run, MachinePtr machine, std::vector<Target> targets,
                       std::unique_ptr<Connection> firstWorker)
    : m_run(std::move(run)), m_targets(std::move(targets)), m_machine(std::move(machine)),
      m_worker(std::move(firstWorker)), m_pressure(m_run.plan, m_run.host.memory, m_machine)
{
    connect(&m_pressure, &PressureWatch::pressed, this, [this] {
        // A worker that is opening its device holds nothing, and refuses by itself what follows.
        const Attempt *open = m_run.trials.empty() ? nullptr : openAttempt(m_run.trials.back());
        if (open && open->subject != wholeDevice())
            m_worker->stop({.status = Status::Budget, .reason = Reason::HostPressure});
    });
    QTimer::singleShot(0, this, &Supervisor::nextTrial);
}

double Supervisor::progress() const
{
    if (m_run.trials.empty())
        return 0;
    return (static_cast<double>(m_run.trials.size() - 1)
            + progressOf(m_run.plan, m_run.trials.back()))
           / static_cast<double>(trialCount());
}

void Supervisor::cancel()
{
    if (std::exchange(m_cancelled, true) || m_finished)
        return;
    if (m_worker && m_worker->isStopping())
        finish();
    else if (m_worker && m_request != 0)
        m_worker->cancel(m_request);
}

void Supervisor::nextTrial()
{
    if (m_cancelled || m_run.trials.size() == trialCount()) {
        finish();
        return;
    }
    const std::size_t each = m_run.plan.variants.size() + 1;
    const std::size_t place = m_run.trials.size() % each;
    const Variant variant = place == 0 ? Variant() : m_run.plan.variants[place - 1];
    note(TrialStarted{{.device = m_targets[m_run.trials.size() / each].device,
                       .variant = variant,
                       .switches = m_machine->driverSwitches(variant)}});
    m_trialOver = false;
    m_fruitlessWorkers = 0;
    startWorker();
}

void Supervisor::startWorker()
{
    const Target &target = m_targets[(m_run.trials.size() - 1) / (m_run.plan.variants.size() + 1)];
    if (!m_worker)
        m_worker = std::make_unique<Connection>(
            m_machine->startWorker(target.driver, m_run.trials.back().variant), m_run.plan.timeout);
    m_operations = {};
    m_worker->setTimeout(m_run.plan.timeout);
    connect(m_worker.get(), &Connection::observed, this, &Supervisor::note);
    connect(m_worker.get(), &Connection::operated, this, [this](const Operations &operations) {
        for (const Operation &operation : operations.list)
            m_operations.add(operation);
    });
    connect(m_worker.get(), &Connection::replied, this,
            [this](std::uint64_t, const Reply &reply) { workerReplied(reply); });
    connect(m_worker.get(), &Connection::ended, this, &Supervisor::workerEnded);
    connect(m_worker.get(), &Connection::unusable, this,
            [this](const QString &why) { m_error = why; });

    ++m_fruitlessWorkers;
    m_request = m_worker->send(Measure{
        target.index, {.host = m_run.host, .plan = m_run.plan, .trials = {m_run.trials.back()}}});
}

void Supervisor::note(Event event)
{
    if (const auto *start = std::get_if<StepStarted>(&event)) {
        m_stepTime.start();
        if (start->attempt.step.name != steps::between)
            m_operations.settle();
    } else if (auto *end = std::get_if<StepEnded>(&event)) {
        if (isFailure(end->outcome.status))
            end->replay = m_operations.replay(end->outcome.status);
        m_operations.settle();
    }
    clmemlab::apply(m_run, event);
    if (const auto *end = std::get_if<StepEnded>(&event);
        end && end->outcome.status != Status::Cancelled
        && m_run.trials.back().attempts.back().subject != wholeDevice())
        m_fruitlessWorkers = 0;
    emit observed(event);
}

void Supervisor::workerReplied(const Reply &reply)
{
    m_trialOver = !reply.contextLost;
    const auto &attempts = m_run.trials.back().attempts;
    if (isFailure(reply.outcome.status)
        && (attempts.empty() || attempts.back().outcome != reply.outcome))
        recordEnd(reply.outcome);
    m_worker->stop({.status = Status::Cancelled});
    // Only a next worker would need this one's memory back.
    if (m_cancelled || (m_trialOver && m_run.trials.size() == trialCount()))
        finish();
}

void Supervisor::workerEnded(const Outcome &why)
{
    if (why.status != Status::Cancelled || openAttempt(m_run.trials.back()))
        recordEnd(why);
    if (m_cancelled || !m_error.isEmpty()) {
        finish();
        return;
    }
    note(DriverPrinted{m_worker->driverText().empty() ? m_run.trials.back().driverText
                                                      : m_worker->driverText()});
    m_worker.release()->deleteLater();
    if (m_trialOver || m_fruitlessWorkers >= mostFruitlessWorkers)
        nextTrial();
    else
        startWorker();
}

// Closes the open step. An end between steps, as in a release, gets an attempt of its own.
void Supervisor::recordEnd(const Outcome &why)
{
    const Trial &trial = m_run.trials.back();
    if (!openAttempt(trial))
        note(StepStarted{{.subject = wholeDevice(),
                          .step = {.name = steps::between, .at = trial.attempts.size()}}});
    note(StepEnded{why, static_cast<double>(m_stepTime.elapsed()) / 1000});
}

void Supervisor::finish()
{
    if (std::exchange(m_finished, true))
        return;
    if (m_worker) {
        m_worker->disconnect(this);
        if (!m_run.trials.empty() && openAttempt(m_run.trials.back()))
            recordEnd({.status = Status::Cancelled});
        if (!m_worker->driverText().empty())
            note(DriverPrinted{m_worker->driverText()});
        m_worker->stop({.status = Status::Cancelled});
    }
    if (!m_cancelled && m_error.isEmpty())
        note(RunCompleted{});
    emit finished();
}

} // namespace clmemlab
