#pragma once

#include "control/machine.h"
#include "host/drivers.h"

#include <QProcess>
#include <QTemporaryDir>

namespace clmemlab {

// A child of this program. Its file is beside the program's, or else in libexec.
class LocalWorker final : public WorkerProcess
{
public:
    LocalWorker(const QString &driver, Environment environment, const SystemRoot &root);
    ~LocalWorker() override;
    Q_DISABLE_COPY_MOVE(LocalWorker)

    QIODevice &stream() override { return *m_process; }
    QByteArray takePrinted() override;
    void poll() override { m_process->waitForReadyRead(0); }
    [[nodiscard]] QString program() const override;
    [[nodiscard]] Activity activity() const override;
    [[nodiscard]] bool isRunning() const override;
    void kill() override;
    void driverIsLoaded() override { m_vendors.reset(); }

private:
    QString isolate(Environment &environment, const QString &driver);
    [[nodiscard]] Outcome ending() const;

    QProcess *m_process = new QProcess;
    std::optional<QTemporaryDir> m_vendors;
};

} // namespace clmemlab
