#pragma once

#include "model/run.h"
#include "report/text.h"

#include <QFile>

#include <future>

namespace clmemlab {

constexpr QLatin1StringView journalSuffix(".journal");

// A run as it began, then each of its events, in the worker's frames.
class Journal
{
public:
    Journal(const QString &path, const Run &start);
    void append(const Event &event);
    void remove();

private:
    QFile m_file;
    std::future<void> m_syncing;
};

// Whatever follows the last whole frame is ignored.
Result<Run> replayJournal(const QByteArray &content);

} // namespace clmemlab
