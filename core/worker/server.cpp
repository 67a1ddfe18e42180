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
        m_wanted.erase(m_serving);
        m_arrived.wait(lock, [this] { return !m_waiting.empty(); });
        const Request request = std::move(m_waiting.front());
        m_waiting.pop_front();
        lock.unlock();

        m_serving = request.number;
        m_pipe.send({m_serving, answer(request.body)});
    }
}

Reply Server::answer(const Request::Body &request)
{
    Reply reply;
    const auto handlers = Overloaded{
        [&](const ListDevices &) { reply.devices = opencl::listDevices(*this); },
        [&](const Measure &measure) {
            // Kept until the process ends: tearing a context down is slow, and proves nothing.
            m_lab = std::make_unique<Lab>(opencl::accessDevice(measure.device, *this), *this,
                                          measure.run);
            if (const Outcome opened = m_lab->open(); !opened.ok())
                throw Failure{opened};
            runPlan(*m_lab);
        },
        [](const Cancel &) {},
    };
    try {
        checkpoint();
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

void Server::checkpoint()
{
    const std::scoped_lock lock(m_mutex);
    if (!m_wanted.contains(m_serving))
        throw Cancelled{};
}

} // namespace clmemlab
