#include "library/library.h"

#include "library/load.h"
#include "report/files.h"

#include <QCryptographicHash>
#include <QDir>
#include <QStandardPaths>

namespace clmemlab {

namespace {

QString pathOf(const Run &run, const QString &suffix)
{
    return QDir(libraryFolder()).filePath(qText(run.id) + suffix);
}

QString lockPathOf(const Device &device)
{
    // Every CPU driver uses the same memory, and so does every driver of one card.
    const std::string key = device.type == DeviceType::Cpu ? "cpu"
                            : device.pciAddress.empty()    ? device.name
                                                           : device.pciAddress;
    return QDir(libraryFolder())
        .filePath(QCryptographicHash::hash(QByteArray::fromStdString(key), QCryptographicHash::Md5)
                      .toHex()
                  + ".lock");
}

// A lock is stale only when its process has gone, however long a run takes.
bool take(QLockFile &lock)
{
    lock.setStaleLockTime(0);
    return lock.tryLock();
}

} // namespace

QString libraryFolder()
{
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/clmemlab/runs";
}

QStringList libraryPaths()
{
    const QDir folder(libraryFolder());
    for (const QFileInfo &journal :
         folder.entryInfoList({'*' + QString(journalSuffix)}, QDir::Files))
        if (QLockFile lock(journal.filePath() + ".lock");
            take(lock) && loadRun(journal.filePath()).and_then(storeInLibrary))
            QFile::remove(journal.filePath());
    QStringList paths;
    for (const QString &name :
         QDir(libraryFolder()).entryList({"*.json"}, QDir::Files, QDir::Name | QDir::Reversed))
        paths << folder.filePath(name);
    return paths;
}

Result<QString> storeInLibrary(const Run &run)
{
    return writeWhole(pathOf(run, ".json"), toJson(run)).map([&] { return pathOf(run, ".json"); });
}

bool isBusy(const Device &device)
{
    QLockFile lock(lockPathOf(device));
    return !take(lock) && lock.error() == QLockFile::LockFailedError;
}

Recorder::Recorder(const Supervisor &supervisor) : m_supervisor(&supervisor)
{
    QDir().mkpath(libraryFolder());
    const QString path = pathOf(supervisor.run(), journalSuffix);
    take(m_locks.emplace_back(path + ".lock"));
    m_journal.emplace(path, supervisor.run());
    connect(&supervisor, &Supervisor::observed, this, [this](const Event &event) {
        if (const auto *started = std::get_if<TrialStarted>(&event))
            take(m_locks.emplace_back(lockPathOf(started->trial.device)));
        if (m_journal)
            m_journal->append(event);
    });
}

Recorder::~Recorder()
{
    if (m_journal)
        finish();
}

Result<QString> Recorder::finish()
{
    const Run &run = m_supervisor->run();
    auto path = run.trials.empty() ? QString() : storeInLibrary(run);
    if (path && m_journal)
        m_journal->remove();
    m_journal.reset();
    m_locks.clear();
    return path;
}

} // namespace clmemlab
