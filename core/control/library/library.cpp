#include "control/library/library.h"

#include "control/files.h"
#include "control/library/load.h"

#include "host/files.h"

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

bool isLibraryWritable()
{
    std::error_code error;
    std::filesystem::create_directories(libraryFolder().toStdString(), error);
    if (error)
        return isLackOfSpace(error);
    return QFileInfo(libraryFolder()).isWritable();
}

Recovery recoverJournals()
{
    Recovery recovery;
    for (const QFileInfo &journal :
         QDir(libraryFolder()).entryInfoList({'*' + QString(journalSuffix)}, QDir::Files)) {
        QLockFile lock(journal.filePath() + ".lock");
        if (!take(lock))
            continue;
        // A journal that was cut short by a full disk never replaces the whole run.
        const QString stored = journal.dir().filePath(journal.completeBaseName() + ".json");
        const auto run = replayJournal(journal.filePath());
        const bool isWanted = run && !run->trials.empty() && !QFile::exists(stored);
        const auto done = isWanted ? writeWhole(stored, toJson(*run)) : run.map([](const Run &) {});
        if (!done && journal.size() > 0) {
            recovery.errors << done.error();
            continue;
        }
        QFile::remove(journal.filePath());
        if (isWanted)
            recovery.paths << stored;
    }
    return recovery;
}

QStringList libraryPaths()
{
    const QDir folder(libraryFolder());
    QStringList paths;
    for (const QString &name :
         folder.entryList({"*.json"}, QDir::Files, QDir::Name | QDir::Reversed))
        paths << folder.filePath(name);
    return paths;
}

QString fileOrKeptRun(const QString &name)
{
    const QString kept = QDir(libraryFolder()).filePath(name + ".json");
    return !name.contains('/') && !QFile::exists(name) && QFile::exists(kept) ? kept : name;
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

Result<QString> Recorder::finish(const Run &run)
{
    auto path = run.trials.empty() ? QString() : storeInLibrary(run);
    if (!path)
        path = failure(Text::tr("This run is not in the library. %1").arg(path.error()));
    else if (m_journal)
        m_journal->remove();
    m_journal.reset();
    m_locks.clear();
    return path;
}

} // namespace clmemlab
