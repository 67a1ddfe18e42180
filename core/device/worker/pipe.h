#pragma once

#include "host/process.h"
#include "model/protocol.h"

#include <mutex>

namespace clmemlab {

// Frames to and from the program. When the program has gone, the process ends at once, without
// the exit handlers in which drivers like to hang.
class Pipe
{
public:
    explicit Pipe(Streams streams) : m_streams(streams) {}

    [[nodiscard]] Request receive() const;
    void send(const Message &message);

private:
    Streams m_streams;
    std::mutex m_sending;
};

} // namespace clmemlab
