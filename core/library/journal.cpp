#include "library/journal.h"

#include "host/files.h"
#include "model/protocol.h"

namespace clmemlab {

Journal::Journal(const QString &path, const Run &start) : m_file(path)
{
    if (m_file.open(QIODevice::WriteOnly | QIODevice::Unbuffered))
        m_file.write(QByteArray::fromStdString(toFrame(Request{.body = Measure{.run = start}})));
}

void Journal::append(const Event &event)
{
    if (!m_file.isOpen())
        return;
    m_file.write(QByteArray::fromStdString(toFrame(Message{.body = event})));
    // A step may take the machine down, so its start goes to the disk, without anybody waiting.
    if (std::holds_alternative<StepStarted>(event)
        && (!m_syncing.valid()
            || m_syncing.wait_for(std::chrono::seconds(0)) == std::future_status::ready))
        m_syncing = std::async(std::launch::async, syncToDisk, m_file.handle());
}

void Journal::remove()
{
    m_syncing = {};
    m_file.remove();
}

Result<Run> replayJournal(const QByteArray &content)
{
    std::string_view rest(content.constData(), static_cast<std::size_t>(content.size()));
    const auto start = readRequest(takeFrame(rest).value_or(""));
    const Measure *measure = start ? std::get_if<Measure>(&start->body) : nullptr;
    if (!measure)
        return failure(Text::tr("it is not a journal of this version"));
    Run run = measure->run;
    while (const auto message = readMessage(takeFrame(rest).value_or("")))
        if (const auto *event = std::get_if<Event>(&message->body))
            clmemlab::apply(run, *event);
    return run;
}

} // namespace clmemlab
