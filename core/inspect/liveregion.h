#pragma once

#include "inspect/listing.h"
#include "inspect/session.h"
#include "inspect/source.h"

#include <QCache>
#include <deque>
#include <memory>
#include <set>

namespace clmemlab {

// A region in a worker. Only the pages that are looked at are fetched, into a bounded cache.
class LiveRegion final : public Source
{
    Q_OBJECT
public:
    static constexpr Bytes pageSize = 16_KiB;
    static constexpr qsizetype pagesKept = 512;

    // Has the worker create and fill one.
    using Created = Result<std::shared_ptr<LiveRegion>>;
    static std::uint64_t create(const std::shared_ptr<Session> &session,
                                const CreateRegion &request, QObject *context,
                                const std::function<void(const Created &)> &handler);

    LiveRegion(std::shared_ptr<Session> session, const CreateRegion &request,
               const RegionAnswer &answer);
    ~LiveRegion() override;

    [[nodiscard]] Session &session() const { return *m_session; }
    [[nodiscard]] MemoryKind kind() const { return m_kind; }
    // 0 unless it is SVM.
    [[nodiscard]] std::uint64_t sharedAddress() const { return m_address; }

    Cells peek(Range range) override;
    // Returns the number by which the session cancels it.
    std::uint64_t perform(RegionWork work, QObject *context, Session::Handler handler = {});

signals:
    void modified(clmemlab::Range range);
    void failed(const QString &why); // to read a page

private:
    struct Page
    {
        Data bytes;
        std::uint64_t generation = 0;
        Data beforeKernel{};
    };

    void noteKernel();
    void outdate(Range range);
    void want(std::uint64_t page);
    void fetch();

    std::shared_ptr<Session> m_session;
    RegionId m_id;
    MemoryKind m_kind;
    std::uint64_t m_address;

    QCache<std::uint64_t, Page> m_pages{pagesKept};
    std::deque<std::uint64_t> m_wanted; // the latest first
    std::set<std::uint64_t> m_fetching;
    std::uint64_t m_generation =
        0; // a page from an earlier one is shown only until its successor comes
};

// The offset that an address has in one of these regions.
std::optional<Destination> destinationOf(std::uint64_t address,
                                         const std::vector<LiveRegion *> &regions);

} // namespace clmemlab
