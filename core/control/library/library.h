#pragma once

#include "control/library/journal.h"
#include "control/supervisor.h"
#include "text/numbers.h"

#include <QLockFile>

#include <list>

namespace clmemlab {

// Every run is kept in the user's data folder. Any number of programs may share it.

QString libraryFolder();
// Creates it if need be. False where it is not the user's to write, as in a read-only home; a full
// disk shows only when a run is stored.
bool isLibraryWritable();
// The run files, newest first.
QStringList libraryPaths();

// The file of the kept run with this id, unless a file has that very name.
QString fileOrKeptRun(const QString &name);

struct Recovery
{
    QStringList paths{};
    QStringList errors{}; // of the journals that stay as they are
};

// Turns the journal of each run that was cut off into a run file.
Recovery recoverJournals();
// Returns its path.
Result<QString> storeInLibrary(const Run &run);
// Whether another run is using the device now.
bool isBusy(const Device &device);

// Journals a run as it goes, and stores it at the end.
class Recorder : public QObject
{
public:
    explicit Recorder(const Supervisor &supervisor);
    ~Recorder() override;
    Q_DISABLE_COPY_MOVE(Recorder)

    // The run file's path. Unless that has been written, the journal stays.
    Result<QString> finish() { return finish(m_supervisor->run()); }
    // The same, but it stores this run, of which the supervisor's has become a part.
    Result<QString> finish(const Run &run);

private:
    const Supervisor *m_supervisor;
    std::list<QLockFile> m_locks; // on the journal, then on each device
    std::optional<Journal> m_journal;
};

} // namespace clmemlab
