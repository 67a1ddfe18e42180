#include "support/regions.h"

#include <QEventLoop>

namespace clmemlab {

namespace {

template <typename T>
T awaited(const auto &start)
{
    QEventLoop loop;
    Result<T> result;
    start(&loop, [&](const Result<T> &answer) {
        result = answer;
        loop.quit();
    });
    loop.exec();
    return result ? *result : throw std::runtime_error(result.error().toStdString());
}

} // namespace

std::shared_ptr<Session> openSession(const Plan &plan)
{
    return std::make_shared<Session>(takeInventory().targets.at(0), plan, localMachine());
}

std::shared_ptr<LiveRegion> createRegion(const std::shared_ptr<Session> &session,
                                         const CreateRegion &request)
{
    return awaited<std::shared_ptr<LiveRegion>>([&](QObject *context, const auto &handler) {
        LiveRegion::create(session, request, context, handler);
    });
}

RegionAnswer work(LiveRegion &region, const RegionWork &what)
{
    return awaited<RegionAnswer>(
        [&](QObject *context, const auto &handler) { region.perform(what, context, handler); });
}

} // namespace clmemlab
