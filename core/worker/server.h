#pragma once

#include "lab/lab.h"
#include "worker/pipe.h"

#include <condition_variable>
#include <deque>
#include <set>

namespace clmemlab {

// The main thread only listens, so a cancel or a closed pipe is seen whatever the driver is doing.
// A second thread serves the requests in order.
class Server final : public Link
{
public:
    explicit Server(Channel channel) : m_pipe(channel) {}

    [[noreturn]] void serve();

    void send(const Event &event) override;
    void checkpoint() override;

private:
    [[noreturn]] void work();
    Reply answer(const Request::Body &request);

    Pipe m_pipe;
    std::uint64_t m_serving = 0;
    std::unique_ptr<Lab> m_lab;

    std::mutex m_mutex;
    std::condition_variable m_arrived;
    std::deque<Request> m_waiting;
    std::set<std::uint64_t> m_wanted; // requests that are neither answered nor cancelled
};

} // namespace clmemlab
