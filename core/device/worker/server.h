#pragma once

#include "lab/lab.h"
#include "workbench/workbench.h"
#include "worker/pipe.h"

#include <condition_variable>
#include <deque>
#include <set>

namespace clmemlab {

// The main thread only listens, so a cancel or a closed pipe is seen whatever the driver is doing.
// A second thread serves the requests in order, but lets reads in between the slices of long work.
class Server final : public Link
{
public:
    Server(Streams streams, SystemRoot root, const Clock &clock)
        : Link(clock), m_pipe(streams), m_root(std::move(root))
    {}

    [[noreturn]] void serve();

    void checkpoint() override;
    void progress(double share) override;

private:
    void send(const Event &event) override;
    void send(const std::vector<Operation> &operations) override;
    [[noreturn]] void work();
    Reply answer(const Request::Body &request);
    void serve(const Request &request);
    void openLab(std::size_t device, const Run &run);
    std::optional<Request> nextRead();
    void requireWanted();

    Pipe m_pipe;
    SystemRoot m_root;
    std::uint64_t m_serving = 0;
    std::unique_ptr<Lab> m_lab;
    std::unique_ptr<Workbench> m_workbench;

    std::mutex m_mutex;
    std::condition_variable m_arrived;
    std::deque<Request> m_waiting;
    std::set<std::uint64_t> m_wanted; // requests that are neither answered nor cancelled
};

} // namespace clmemlab
