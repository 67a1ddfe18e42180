#include "pages/tableview.h"
#include "pages/labels.h"

#include <QApplication>
#include <QClipboard>
#include <QHeaderView>
#include <QKeyEvent>
#include <QScrollBar>

namespace clmemlab {

TableView::TableView(QWidget *parent) : QTableWidget(parent)
{
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    setEditTriggers(NoEditTriggers);
    setSelectionBehavior(SelectRows);
    setHorizontalScrollMode(ScrollPerPixel);
    setAlternatingRowColors(true);
    setShowGrid(false);
    setWordWrap(false);
    setTabKeyNavigation(false);
    setFrameShape(NoFrame);
    setStyleSheet(
        "QTableView::item { padding: 0 6px; } QHeaderView::section { padding: 2px 7px; }");
    onPaletteChange(*this, [this] { setStyleSheet(styleSheet()); });
    verticalHeader()->hide();
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() * 3 / 2);
    horizontalHeader()->setStretchLastSection(true);
    horizontalHeader()->setHighlightSections(false);
    horizontalHeader()->setResizeContentsPrecision(100);
}

void TableView::setTable(const Table &table)
{
    if (table == m_table)
        return;
    const auto alignment = [&](int column) {
        return Qt::AlignVCenter
               | (table.numberColumns.contains(column) ? Qt::AlignRight : Qt::AlignLeft);
    };
    setColumnCount(static_cast<int>(table.columns.size()));
    setRowCount(static_cast<int>(table.rows.size()));
    setHorizontalHeaderLabels(table.columns.in(Medium::Screen));
    setAccessibleName(table.columns.join(", ").onScreen());
    for (int column = 0; column < columnCount(); ++column) {
        horizontalHeaderItem(column)->setTextAlignment(alignment(column));
        for (int row = 0; row < rowCount(); ++row) {
            if (table.columns == m_table.columns && table.rows[row] == m_table.rows.value(row))
                continue;
            auto *cell = new QTableWidgetItem(table.rows[row].value(column).onScreen());
            cell->setTextAlignment(alignment(column));
            cell->setToolTip(cell->text().size() > 40
                                 ? Qt::convertFromPlainText(cell->text(), Qt::WhiteSpaceNormal)
                                 : QString());
            setItem(row, column, cell);
        }
        resizeColumnToContents(column);
    }
    m_table = table;
    updateGeometry();
}

QSize TableView::sizeHint() const
{
    constexpr int mostRows = 20;
    return {0, horizontalHeader()->sizeHint().height()
                   + std::min(rowCount(), mostRows) * verticalHeader()->defaultSectionSize()
                   + horizontalScrollBar()->sizeHint().height()};
}

void TableView::keyPressEvent(QKeyEvent *event)
{
    if (!event->matches(QKeySequence::Copy)) {
        QTableWidget::keyPressEvent(event);
        return;
    }
    Table selected{m_table.columns, {}, m_table.numberColumns};
    for (int row = 0; row < rowCount(); ++row)
        if (selectionModel()->isRowSelected(row))
            selected.rows << m_table.rows[row];
    QApplication::clipboard()->setText(toPlainText({{selected}}));
}

} // namespace clmemlab
