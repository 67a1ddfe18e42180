#include "worker/pipe.h"

#include "host/files.h"

#include <cstdlib>

namespace clmemlab {

Request Pipe::receive() const
{
    FrameLength length = 0;
    if (!readAll(m_streams.input, {reinterpret_cast<char *>(&length), sizeof length}))
        std::_Exit(EXIT_SUCCESS);
    if (length > largestFrame.count)
        std::_Exit(EXIT_FAILURE);
    std::string cbor(length, '\0');
    if (!readAll(m_streams.input, cbor))
        std::_Exit(EXIT_SUCCESS);
    auto request = readRequest(cbor);
    if (!request)
        std::_Exit(EXIT_FAILURE);
    return std::move(*request);
}

void Pipe::send(const Message &message)
{
    const std::string frame = toFrame(message);
    const std::scoped_lock lock(m_sending);
    if (writeAll(m_streams.output, frame))
        std::_Exit(EXIT_SUCCESS);
}

} // namespace clmemlab
