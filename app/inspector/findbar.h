#pragma once

#include "inspector/desk.h"

namespace clmemlab {

// Searches the selection or the region on the device, onwards from the cursor.
class FindBar : public QWidget
{
    Q_OBJECT
public:
    FindBar(const Desk &desk, QWidget &pane);

private:
    void findNext(const QString &typed);
    void search(const Query &query, Bytes from);

    Desk m_desk;
    QLineEdit *m_typed;
    std::optional<Bytes> m_lastMatch;
};

} // namespace clmemlab
