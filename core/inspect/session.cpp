#include "inspect/session.h"

#include "control/supervisor.h"
#include "text/outcomes.h"

namespace clmemlab {
namespace {

QString complaintOf(const Outcome &outcome)
{
    Text why = outcomeText(outcome);
    if (outcome.reason == Reason::FileError)
        why += " (" + qText(outcome.errorName) + ')';
    const Text further = outcome.reason ? furtherText(*outcome.reason) : QString();
    return ((why + ". " + further).trimmed() + '\n' + qText(outcome.driverText))
        .trimmed()
        .onScreen();
}

} // namespace

Session::Session(Target target, const Plan &plan, const MachinePtr &machine)
    : m_target(std::move(target)), m_run(newRun(plan, {}, *machine)),
      m_worker(machine->startWorker(m_target.driver, {}), plan.timeout),
      m_pressure(plan, m_run.host.memory, machine)
{
    connect(&m_worker, &Connection::progressed, this, &Session::progressed);
    connect(&m_worker, &Connection::unusable, this, &Session::lose);
    connect(&m_worker, &Connection::ended, this,
            [this](const Outcome &why) { lose(complaintOf(why)); });
    connect(&m_worker, &Connection::replied, this,
            [this](std::uint64_t number, const Reply &reply) {
                deliver(number, reply.outcome.ok() ? Answer(reply.answer)
                                                   : failure(complaintOf(reply.outcome)));
            });
    connect(&m_pressure, &PressureWatch::pressed, this, [this] {
        if (std::ranges::any_of(m_pending, [](const auto &one) { return one.second.takesMemory; }))
            m_worker.stop({.status = Status::Budget, .reason = Reason::HostPressure});
    });

    m_run.trials = {{.device = m_target.device}};
    ask(OpenDevice{m_target.index, m_run}, this, [this](const Answer &opened) {
        opened.map_error([this](const QString &why) { lose(why); });
    });
}

std::uint64_t Session::ask(Request::Body request, QObject *context, Handler handler)
{
    const auto *use = std::get_if<UseRegion>(&request);
    Pending pending{context, std::move(handler), std::holds_alternative<CreateRegion>(request),
                    use && std::holds_alternative<RunKernel>(use->work)};
    const std::uint64_t number = m_worker.send(std::move(request));
    m_pending[number] = std::move(pending);
    if (!m_loss.isEmpty())
        QTimer::singleShot(0, this, [this, number] { deliver(number, failure(m_loss)); });
    return number;
}

void Session::cancel(std::uint64_t number)
{
    const auto found = m_pending.find(number);
    if (found == m_pending.end())
        return;
    if (found->second.isUsersKernel)
        m_worker.cancel(number);
    else
        m_worker.withdraw(number);
}

void Session::deliver(std::uint64_t number, const Answer &answer)
{
    const auto done = m_pending.extract(number);
    if (done && done.mapped().isUsersKernel && answer)
        emit kernelRan();
    if (done && done.mapped().context && done.mapped().handler)
        done.mapped().handler(answer);
}

void Session::lose(const QString &why)
{
    if (!m_loss.isEmpty())
        return;
    m_loss = why;
    m_worker.stop({.status = Status::Cancelled});
    for (const auto &[number, pending] : std::exchange(m_pending, {}))
        if (pending.context && pending.handler)
            pending.handler(failure(why));
    emit lost();
}

} // namespace clmemlab
