#include "inspect/liveregion.h"

#include "model/overloaded.h"

namespace clmemlab {

std::uint64_t LiveRegion::create(const std::shared_ptr<Session> &session,
                                 const CreateRegion &request, QObject *context,
                                 const std::function<void(const Created &)> &handler)
{
    return session->ask(
        request, context, [=, weak = std::weak_ptr(session)](const Session::Answer &answer) {
            handler(answer
                        .map([&](const RegionAnswer &made) {
                            return std::make_shared<LiveRegion>(weak.lock(), request, made);
                        })
                        .map_error([&](const QString &why) {
                            return Text::tr("Cannot create %1 of %2 memory: %3")
                                .arg(exactSizeText(request.size), qText(nameOf(request.kind)), why)
                                .onScreen();
                        }));
        });
}

LiveRegion::LiveRegion(std::shared_ptr<Session> session, const CreateRegion &request,
                       const RegionAnswer &answer)
    : Source(QString("#%1").arg(answer.region), request.size), m_session(std::move(session)),
      m_id(answer.region), m_kind(request.kind), m_address(answer.sharedAddress)
{
    connect(m_session.get(), &Session::kernelRan, this, &LiveRegion::noteKernel);
}

LiveRegion::~LiveRegion()
{
    m_session->ask(UseRegion{m_id, Release{}}, nullptr);
}

Cells LiveRegion::peek(Range range)
{
    Cells cells(range.size.count);
    for (std::uint64_t index = range.offset / pageSize; pageSize * index < range.end(); ++index) {
        const Page *page = m_pages.object(index);
        if (!page || page->generation != m_generation)
            want(index);
        if (!page)
            continue;
        const Range both = overlapOf(range, {pageSize * index, {page->bytes.size()}});
        for (Bytes at = both.offset; at < both.end(); at += 1_B) {
            const std::size_t place = (at % pageSize).count;
            const std::uint8_t value = page->bytes[place];
            cells[(at - range.offset).count] = {
                value, true, !page->beforeKernel.empty() && page->beforeKernel[place] != value};
        }
    }
    fetch();
    return cells;
}

void LiveRegion::want(std::uint64_t page)
{
    // What was scrolled past drops off the end without ever being asked for.
    constexpr std::size_t mostWanted = 128;
    std::erase(m_wanted, page);
    if (!m_fetching.contains(page))
        m_wanted.push_front(page);
    m_wanted.resize(std::min(m_wanted.size(), mostWanted));
}

void LiveRegion::fetch()
{
    constexpr std::size_t mostAtOnce = 2;
    while (!m_wanted.empty() && m_fetching.size() < mostAtOnce && m_session->loss().isEmpty()) {
        const std::uint64_t index = m_wanted.front();
        m_wanted.pop_front();
        m_fetching.insert(index);
        const Range range = overlapOf({pageSize * index, pageSize}, {0_B, size()});
        m_session->ask(UseRegion{m_id, Read{range}}, this,
                       [this, index, generation = m_generation](const Session::Answer &answer) {
                           m_fetching.erase(index);
                           if (!answer) {
                               emit failed(answer.error());
                               return;
                           }
                           if (generation == m_generation) {
                               const Page *old = m_pages.object(index);
                               m_pages.insert(index, new Page{answer->bytes, generation,
                                                              old ? old->beforeKernel : Data()});
                           }
                           emit changed();
                           fetch();
                       });
    }
}

void LiveRegion::outdate(Range range)
{
    ++m_generation;
    emit modified(range);
    emit changed();
}

void LiveRegion::noteKernel()
{
    // Pages that are out of date already would blame the kernel for earlier changes.
    for (const std::uint64_t index : m_pages.keys()) {
        Page &page = *m_pages[index];
        page.beforeKernel = page.generation == m_generation ? page.bytes : Data();
    }
    outdate({0_B, size()});
}

std::uint64_t LiveRegion::perform(RegionWork work, QObject *context, Session::Handler handler)
{
    const auto touched =
        std::visit(Overloaded{[](const Write &write) {
                                  return std::optional(Range{write.offset, {write.bytes.size()}});
                              },
                              [](const Fill &fill) { return std::optional(fill.range); },
                              [](const Load &load) { return std::optional(load.range); },
                              [](const auto &) { return std::optional<Range>(); }},
                   work);
    const bool isUndo = std::holds_alternative<Undo>(work);

    const auto done = [=, this, context = QPointer(context),
                       handler = std::move(handler)](const Session::Answer &answer) {
        // Even work that failed or was cancelled may have changed something.
        if (const auto range = isUndo && answer ? answer->place : touched) {
            for (const std::uint64_t index : m_pages.keys())
                m_pages[index]->beforeKernel.clear();
            outdate(*range);
        }
        if (context && handler)
            handler(answer);
    };
    return m_session->ask(UseRegion{m_id, std::move(work)}, this, done);
}

std::optional<Destination> destinationOf(std::uint64_t address,
                                         const std::vector<LiveRegion *> &regions)
{
    for (LiveRegion *region : regions)
        if (const std::uint64_t start = region->sharedAddress();
            start != 0 && address >= start && address - start < region->size().count)
            return Destination{region, {address - start}};
    return std::nullopt;
}

} // namespace clmemlab
