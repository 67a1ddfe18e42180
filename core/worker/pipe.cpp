#include "worker/pipe.h"

#include <cerrno>
#include <cstdlib>
#include <cstring>

#include <unistd.h>

namespace clmemlab {
namespace {

void transferAll(auto transfer, int descriptor, auto *bytes, std::size_t size)
{
    for (std::size_t done = 0; done < size;) {
        const ssize_t moved = transfer(descriptor, bytes + done, size - done);
        if (moved > 0)
            done += static_cast<std::size_t>(moved);
        else if (moved == 0 || errno != EINTR)
            std::_Exit(EXIT_SUCCESS);
    }
}

} // namespace

Request Pipe::receive() const
{
    FrameLength length = 0;
    transferAll(read, m_channel.input, reinterpret_cast<char *>(&length), sizeof length);
    if (length > largestFrame.count)
        std::_Exit(EXIT_FAILURE);
    std::string cbor(length, '\0');
    transferAll(read, m_channel.input, cbor.data(), cbor.size());
    auto request = readRequest(cbor);
    if (!request)
        std::_Exit(EXIT_FAILURE);
    return std::move(*request);
}

void Pipe::send(const Message &message)
{
    const std::string frame = toFrame(message);
    const std::scoped_lock lock(m_sending);
    transferAll(write, m_channel.output, frame.data(), frame.size());
}

} // namespace clmemlab
