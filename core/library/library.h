#pragma once

#include "library/journal.h"
#include "supervisor/supervisor.h"

#include <QLockFile>

#include <list>

namespace clmemlab {

// Every run is kept in the user's data folder. Any number of programs may share it.

QString libraryFolder();
// The run files, newest first. The journal of a run that was cut off becomes one first.
QStringList libraryPaths();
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

    Result<QString> finish();

private:
    const Supervisor *m_supervisor;
    std::list<QLockFile> m_locks; // on the journal, then on each device
    std::optional<Journal> m_journal;
};

} // namespace clmemlab
