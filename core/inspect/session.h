#pragma once

#include "control/connection.h"
#include "control/pressure.h"
#include "control/survey.h"
#include "text/numbers.h"

#include <QPointer>
#include <functional>
#include <map>

namespace clmemlab {

// A worker that holds the inspector's regions on one device.
class Session : public QObject
{
    Q_OBJECT
public:
    using Answer = Result<RegionAnswer>;
    using Handler = std::function<void(const Answer &)>;

    // The plan has the budget and the timeout.
    Session(Target target, const Plan &plan, const MachinePtr &machine);

    [[nodiscard]] const Target &target() const { return m_target; }
    [[nodiscard]] const Run &run() const { return m_run; }
    [[nodiscard]] std::string driverText() const { return m_worker.driverText(); }
    // Why the worker has gone, and every region with it; empty until then.
    [[nodiscard]] const QString &loss() const { return m_loss; }

    // `handler` is called once, and later, unless `context` has gone by then.
    std::uint64_t ask(Request::Body request, QObject *context, Handler handler = {});
    // A user's kernel cannot be stopped, so cancelling that ends the worker.
    void cancel(std::uint64_t number);

signals:
    void progressed(double share);
    void lost();
    void kernelRan(); // a user's, which may have changed any region

private:
    struct Pending
    {
        QPointer<QObject> context;
        Handler handler;
        bool takesMemory = false;
        bool isUsersKernel = false;
    };

    void deliver(std::uint64_t number, const Answer &answer);
    void lose(const QString &why);

    Target m_target;
    Run m_run;
    Connection m_worker;
    PressureWatch m_pressure;
    std::map<std::uint64_t, Pending> m_pending;
    QString m_loss;
};

} // namespace clmemlab
