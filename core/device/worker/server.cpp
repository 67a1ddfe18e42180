#include "worker/server.h"

#include "experiments/experiments.h"
#include "model/overloaded.h"
#include "opencl/devices.h"

#include <thread>

namespace clmemlab {

void Server::serve()
{
    m_pipe.send({.body = Hello{CLMEMLAB_VERSION}});
    const std::jthread worker([this] { work(); });
    while (true) {
        Request request = m_pipe.receive();
        const std::scoped_lock lock(m_mutex);
        if (std::holds_alternative<Cancel>(request.body)) {
            m_wanted.erase(request.number);
            continue;
        }
        m_wanted.insert(request.number);
        m_waiting.push_back(std::move(request));
        m_arrived.notify_one();
    }
}

void Server::work()
{
    while (true) {
        std::unique_lock lock(m_mutex);
        m_arrived.wait(lock, [this] { return !m_waiting.empty(); });
        const Request request = std::move(m_waiting.front());
        m_waiting.pop_front();
        lock.unlock();
        serve(request);
    }
}

void Server::serve(const Request &request)
{
    const std::uint64_t interrupted = std::exchange(m_serving, request.number);
    m_pipe.send({request.number, answer(request.body)});
    m_serving = interrupted;
    const std::scoped_lock lock(m_mutex);
    m_wanted.erase(request.number);
}

// The lab is kept until the process ends: tearing a context down is slow, and proves nothing.
void Server::openLab(std::size_t device, const Run &run)
{
    m_lab = std::make_unique<Lab>(opencl::accessDevice(device, *this, m_root), *this, run);
    if (const Outcome opened = m_lab->open(); !opened.ok())
        throw Failure{opened};
}

Reply Server::answer(const Request::Body &request)
{
    Reply reply;
    const auto workbench = [this]() -> Workbench & {
        return m_workbench ? *m_workbench : throw Cancelled{}; // the device did not open
    };
    const auto handlers = Overloaded{
        [&](const ListDevices &) { reply.devices = opencl::listDevices(*this, m_root); },
        [&](const Measure &measure) {
            openLab(measure.device, measure.run);
            runPlan(*m_lab);
        },
        [&](const OpenDevice &open) {
            openLab(open.device, open.run);
            m_workbench = std::make_unique<Workbench>(*m_lab);
        },
        [&](const CreateRegion &create) { reply.answer = workbench().create(create); },
        [&](const UseRegion &use) { reply.answer = workbench().use(use); },
        [](const Cancel &) {},
    };
    try {
        requireWanted();
        reply.outcome = outcomeOf([&] { std::visit(handlers, request); });
    } catch (const Cancelled &) {
        reply.outcome.status = Status::Cancelled;
    } catch (const ContextLost &) {
        reply.contextLost = true;
    }
    return reply;
}

void Server::send(const Event &event)
{
    m_pipe.send({m_serving, event});
}

// What is done in the inspector gets no reproducer.
void Server::send(const std::vector<Operation> &operations)
{
    if (!m_workbench)
        m_pipe.send({m_serving, Operations{operations}});
}

void Server::progress(double share)
{
    m_pipe.send({m_serving, Progress{share}});
}

std::optional<Request> Server::nextRead()
{
    const std::scoped_lock lock(m_mutex);
    const auto *use = m_waiting.empty() ? nullptr : std::get_if<UseRegion>(&m_waiting.front().body);
    if (!use || !std::holds_alternative<Read>(use->work))
        return std::nullopt;
    Request request = std::move(m_waiting.front());
    m_waiting.pop_front();
    return request;
}

void Server::checkpoint()
{
    requireWanted();
    while (const auto read = nextRead())
        serve(*read);
}

void Server::requireWanted()
{
    const std::scoped_lock lock(m_mutex);
    if (!m_wanted.contains(m_serving))
        throw Cancelled{};
}

} // namespace clmemlab
