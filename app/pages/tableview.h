#pragma once

#include "report/page.h"

#include <QTableWidget>

namespace clmemlab {

// A table as tall as its rows, up to a screenful. Ctrl+C copies the selected rows.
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
    Table m_table;
};

} // namespace clmemlab
