#pragma once

#include "control/pressure.h"
#include "control/survey.h"
#include "model/operationlog.h"

namespace clmemlab {

// A run with its identity and the host's facts, and no trial yet.
Run newRun(const Plan &plan, const QString &label, const Machine &machine);

// Carries out a run on each target and in each variant in turn, in as many workers as the drivers
// use up.
class Supervisor : public QObject
{
    Q_OBJECT

public:
    // `firstWorker`, if any, has the first target's driver loaded already.
    Supervisor(Run run, MachinePtr machine, std::vector<Target> targets,
               std::unique_ptr<Connection> firstWorker = {});

    [[nodiscard]] const Run &run() const { return m_run; }
    [[nodiscard]] double progress() const;
    [[nodiscard]] bool wasCancelled() const { return m_cancelled; }
    // Why no worker could be run, if so.
    [[nodiscard]] const QString &error() const { return m_error; }

    void cancel();

signals:
    void observed(const clmemlab::Event &event);
    void finished();

private:
    [[nodiscard]] std::size_t trialCount() const
    {
        return m_targets.size() * (m_run.plan.variants.size() + 1);
    }
    void nextTrial();
    void startWorker();
    void note(Event event);
    void workerReplied(const Reply &reply);
    void workerEnded(const Outcome &why);
    void recordEnd(const Outcome &why);
    void finish();

    Run m_run;
    std::vector<Target> m_targets;
    MachinePtr m_machine;
    OperationLog m_operations; // of the worker in hand
    std::unique_ptr<Connection> m_worker;
    PressureWatch m_pressure;
    std::uint64_t m_request = 0;
    QElapsedTimer m_stepTime;
    int m_fruitlessWorkers = 0; // in a row, that finished no step of an experiment
    bool m_trialOver = false;
    bool m_cancelled = false;
    bool m_finished = false;
    QString m_error;
};

} // namespace clmemlab
