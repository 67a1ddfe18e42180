#pragma once

#include "inspector/desk.h"

class QTabWidget;
class QVBoxLayout;

namespace clmemlab {

// One region, or the bytes that a run recorded, with the tools around it.
class RegionPane : public QWidget
{
    Q_OBJECT
public:
    // `declaration` is a struct to begin with.
    RegionPane(const std::shared_ptr<Source> &source, const Resolver &resolve,
               const QString &declaration = {});

    // Null for recorded bytes.
    [[nodiscard]] LiveRegion *region() const { return m_desk.region; }
    [[nodiscard]] const Source &source() const { return *m_source; }
    [[nodiscard]] MemoryView &view() const { return *m_desk.view; }
    // A job that nobody can see or cancel would hold up the other regions.
    [[nodiscard]] bool mayClose() const { return m_desk.jobs->isFree(); }

    void showMismatch(Bytes offset) const;
    void arriveAt(Bytes offset, bool asText) const;

signals:
    void replacementWanted();

private:
    void addTools(QVBoxLayout &column, QTabWidget &panels);
    void addLossNotice(QVBoxLayout &column);
    void fitListing(bool evenIfSame) const;

    Source *m_source;
    Desk m_desk;
};

} // namespace clmemlab
