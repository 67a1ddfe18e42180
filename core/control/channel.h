#pragma once

#include "model/protocol.h"

#include <QIODevice>

namespace clmemlab {

// Frames over a stream. It owns no process, and does not know what is at the other end.
class Channel : public QObject
{
    Q_OBJECT

public:
    explicit Channel(QIODevice &stream);

    void send(const Request &request);
    // Takes what has come, without waiting for the event loop.
    void read();
    // Nothing more is received.
    void close() { m_closed = true; }

signals:
    // Even of half a frame.
    void heard();
    void received(const clmemlab::Message &message);
    // Once, and then it is closed.
    void garbled();

private:
    QIODevice *m_stream;
    QByteArray m_unread;
    bool m_closed = false;
};

} // namespace clmemlab
