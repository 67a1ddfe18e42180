#pragma once

#include "inspector/regiontools.h"

namespace clmemlab {

// Searches the selection or the region on the device, onwards from the cursor.
class FindBar : public QWidget
{
    Q_OBJECT
public:
    FindBar(const RegionTools &tools, QWidget &pane);

private:
    void findNext(const QString &typed);
    void search(const Query &query, Bytes from);

    RegionTools m_tools;
    QLineEdit *m_typed;
    std::optional<Bytes> m_lastMatch;
};

} // namespace clmemlab
