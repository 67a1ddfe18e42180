#include "control/library/journal.h"

#include "host/files.h"
#include "model/runfile.h"

namespace clmemlab {

Journal::Journal(const QString &path, const Run &start) : m_file(path)
{
    m_file.open(QIODevice::Append);
    write(toJournalStart(start));
}

void Journal::append(const Event &event)
{
    // While the disk is full, calls are not worth another try each.
    if (!isWhole() && !std::holds_alternative<JobDone>(event)
        && !std::holds_alternative<RunCompleted>(event)) {
        m_unwritten += toJournalEntry(event);
        return;
    }
    write(toJournalEntry(event));
    // A step may take the machine down, so its start goes to the disk, without anybody waiting.
    if (std::holds_alternative<StepStarted>(event)
        && (!m_syncing.valid()
            || m_syncing.wait_for(std::chrono::seconds(0)) == std::future_status::ready))
        m_syncing = std::async(std::launch::async, syncToDisk, m_file.handle());
}

// What follows half a frame could not be read, so a write that fails is taken back.
void Journal::write(const std::string &frame)
{
    m_unwritten += frame;
    if (!m_file.isOpen())
        return;
    if (writeAll(m_file.handle(), m_unwritten))
        m_file.resize(m_size);
    else
        m_size += std::ssize(std::exchange(m_unwritten, {}));
}

void Journal::remove()
{
    m_syncing = {};
    m_file.remove();
}

} // namespace clmemlab
