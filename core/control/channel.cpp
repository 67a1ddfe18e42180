#include "control/channel.h"

namespace clmemlab {

Channel::Channel(QIODevice &stream) : m_stream(&stream)
{
    connect(m_stream, &QIODevice::readyRead, this, &Channel::read);
}

void Channel::send(const Request &request)
{
    if (m_stream->isOpen())
        m_stream->write(QByteArray::fromStdString(toFrame(request)));
}

void Channel::read()
{
    if (!m_stream->isOpen() || m_stream->bytesAvailable() == 0)
        return;
    m_unread += m_stream->readAll();
    emit heard();
    std::string_view rest(m_unread.constData(), static_cast<std::size_t>(m_unread.size()));
    for (auto frame = takeFrame(rest); frame && !m_closed; frame = takeFrame(rest)) {
        if (const auto message = readMessage(*frame)) {
            emit received(*message);
        } else {
            close();
            emit garbled();
        }
    }
    m_unread.remove(0, m_unread.size() - std::ssize(rest));
}

} // namespace clmemlab
