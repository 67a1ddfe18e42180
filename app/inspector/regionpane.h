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

    void showMismatch(Bytes offset);
    void arriveAt(Bytes offset, bool asText);

signals:
    void replacementWanted();

private:
    void addTools(QVBoxLayout &column, QTabWidget &panels);
    void addLossNotice(QVBoxLayout &column);
    void fitListing(bool evenIfSame);

    Source *m_source;
    Desk m_desk;
};

} // namespace clmemlab
