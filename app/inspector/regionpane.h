#pragma once

#include "inspector/regiontools.h"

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
    [[nodiscard]] LiveRegion *region() const { return m_tools.region; }
    [[nodiscard]] const Source &source() const { return *m_source; }
    [[nodiscard]] MemoryView &view() const { return *m_tools.view; }
    // A job that nobody can see or cancel would hold up the other regions.
    [[nodiscard]] bool mayClose() const { return m_tools.jobs->isFree(); }

    void showMismatch(Bytes offset) const;
    void arriveAt(Bytes offset, bool asText) const;

signals:
    void replacementWanted();

private:
    void addTools(QVBoxLayout &column, QTabWidget &panels);
    void addLossNotice(QVBoxLayout &column);
    void fitListing(bool evenIfSame) const;

    Source *m_source;
    RegionTools m_tools;
};

} // namespace clmemlab
