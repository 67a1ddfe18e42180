#pragma once

#include "report/page.h"

#include <QTableWidget>

namespace clmemlab {

// A table as tall as its rows, up to a screenful. A click on a heading sorts by it: up, down, and
// as it was. Ctrl+C copies the selected rows.
class TableView : public QTableWidget
{
    Q_OBJECT

public:
    explicit TableView(QWidget *parent = nullptr);

    void setTable(const Table &table);
    [[nodiscard]] QSize sizeHint() const override;
    [[nodiscard]] QSize minimumSizeHint() const override { return {0, sizeHint().height()}; }

protected:
    void keyPressEvent(QKeyEvent *event) override;

private:
    void sortBy(int column);
    void showRows();

    Table m_source;
    Table m_table; // as it is shown
    std::optional<int> m_sortColumn;
    Qt::SortOrder m_order = Qt::AscendingOrder;
};

} // namespace clmemlab
