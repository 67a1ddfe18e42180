#pragma once

#include "model/run.h"

#include <QFile>

#include <future>

namespace clmemlab {

constexpr QLatin1StringView journalSuffix(".journal");

// Keeps a run on the disk as it goes. readJournal() makes a run of it again.
class Journal
{
public:
    Journal(const QString &path, const Run &start);
    void append(const Event &event);
    void remove();
    // Whether all of it is in the file.
    [[nodiscard]] bool isWhole() const { return m_unwritten.empty(); }

private:
    void write(const std::string &frame);

    QFile m_file;
    qint64 m_size = 0;
    std::string m_unwritten; // whole frames, for when the disk has room again
    std::future<std::error_code> m_syncing;
};

} // namespace clmemlab
