#include "control/localworker.h"

#include "host/memory.h"
#include "host/process.h"
#include "text/text.h"

#include <QDir>
#include <QTimer>

namespace clmemlab {
namespace {

// It is never destroyed, so the program's exit waits for no worker.
QObject *lastingOwner()
{
    static auto *const owner = new QObject;
    return owner;
}

} // namespace

LocalWorker::LocalWorker(const QString &driver, Environment environment, const SystemRoot &root)
{
    if (const QString why = driver.isEmpty() ? QString() : isolate(environment, driver);
        !why.isEmpty()) {
        const QString error = Text::tr("Cannot write a temporary file: %1").arg(why).onScreen();
        QTimer::singleShot(0, this, [this, error] { emit failedToStart(error); });
        return;
    }
    connect(m_process, &QProcess::readyReadStandardError, this, &WorkerProcess::printed);
    connect(m_process, &QProcess::finished, this, [this] { emit exited(ending()); });
    const auto onError = [this](QProcess::ProcessError error) {
        if (error == QProcess::FailedToStart)
            emit failedToStart(Text::tr("Cannot start %1: %2")
                                   .arg(program(), m_process->errorString())
                                   .onScreen());
    };
    connect(m_process, &QProcess::errorOccurred, this, onError, Qt::QueuedConnection);

    QProcessEnvironment variables;
    for (const auto &[name, value] : environment)
        variables.insert(qText(name), qText(value));
    m_process->setProcessEnvironment(variables);
    m_process->setChildProcessModifier(prepareChild);
    m_process->start(program(), {qText(root.string())});
}

// A QProcess waits for its child when destroyed, so it is left to delete itself afterwards.
LocalWorker::~LocalWorker()
{
    m_process->disconnect(this);
    m_process->setParent(lastingOwner());
    if (!isRunning()) {
        m_process->deleteLater();
        return;
    }
    connect(m_process, &QProcess::finished, m_process, &QObject::deleteLater);
    kill();
}

// Returns why not.
QString LocalWorker::isolate(Environment &environment, const QString &driver)
{
    const QTemporaryDir &folder = m_vendors.emplace();
    if (!folder.isValid())
        return folder.errorString();
    const auto error =
        isolateDriver(environment, driver.toStdString(), folder.path().toStdString());
    return error ? qText(error.message()) : QString();
}

QByteArray LocalWorker::takePrinted()
{
    return m_process->isOpen() ? m_process->readAllStandardError() : QByteArray();
}

QString LocalWorker::program() const
{
    const QDir beside(QCoreApplication::applicationDirPath());
    const QString name = workerFileName();
    return beside.filePath(beside.exists(name) ? name : CLMEMLAB_BIN_TO_LIBEXEC "/" + name);
}

WorkerProcess::Activity LocalWorker::activity() const
{
    return {residentSize(m_process->processId()), isStopped(m_process->processId())};
}

bool LocalWorker::isRunning() const
{
    return m_process->state() != QProcess::NotRunning;
}

void LocalWorker::kill()
{
    killProcessGroup(m_process->processId());
    m_process->kill();
}

Outcome LocalWorker::ending() const
{
    const int code = m_process->exitCode();
    if (m_process->exitStatus() == QProcess::NormalExit)
        return {.status = Status::Crashed, .errorName = "exit " + std::to_string(code)};
    if (isOutsideKill(code))
        return {.status = Status::Budget, .reason = Reason::Killed, .errorName = signalName(code)};
    return {.status = Status::Crashed, .errorName = signalName(code)};
}

} // namespace clmemlab
