#include "pages/tableview.h"
#include "pages/labels.h"

#include <QApplication>
#include <QClipboard>
#include <QHeaderView>
#include <QKeyEvent>
#include <QScrollBar>
#include <QStyledItemDelegate>

namespace clmemlab {

namespace {
constexpr int mostRows = 20;

// Numbers by what they stand for, and then words.
bool comesBefore(const Text &one, const Text &other)
{
    const auto numberIn = [](const Text &text) {
        bool isWhole = false;
        const double whole = text.inFiles().toDouble(&isWhole);
        return isWhole ? std::optional(whole) : text.number();
    };
    const auto first = numberIn(one);
    const auto second = numberIn(other);
    if (first && second)
        return *first < *second;
    return first || second ? first.has_value()
                           : QString::localeAwareCompare(one.onScreen(), other.onScreen()) < 0;
}

QTableWidgetItem *cellFor(const Text &text, const QTableWidget &table)
{
    auto *cell = new QTableWidgetItem(text.onScreen());
    cell->setFont(fontFor(text.mark(), table.font()));
    if (groundFor(text.mark()).alpha() > 0)
        cell->setBackground(groundFor(text.mark()));
    if (text.mark() == Mark::Absent)
        cell->setForeground(QColor(0x8c8c8c));
    if (cell->text().size() > 40)
        cell->setToolTip(Qt::convertFromPlainText(cell->text(), Qt::WhiteSpaceNormal));
    return cell;
}

// A style sheet for the padding would hide the cells' own colours.
class PaddedCells : public QStyledItemDelegate
{
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    [[nodiscard]] QString displayText(const QVariant &value, const QLocale &) const override
    {
        return QChar::Nbsp + value.toString() + QChar::Nbsp;
    }
};

} // namespace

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
    setItemDelegate(new PaddedCells(this));
    verticalHeader()->hide();
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() * 3 / 2);
    connect(horizontalHeader(), &QHeaderView::sectionClicked, this, &TableView::sortBy);
    horizontalHeader()->setHighlightSections(false);
    horizontalHeader()->setResizeContentsPrecision(100);
}

void TableView::setTable(const Table &table)
{
    if (table.columns != m_source.columns)
        m_sortColumn.reset();
    m_source = table;
    showRows();
}

void TableView::sortBy(int column)
{
    const bool isSame = m_sortColumn == column;
    m_sortColumn = isSame && m_order == Qt::DescendingOrder ? std::nullopt : std::optional(column);
    m_order = isSame ? Qt::DescendingOrder : Qt::AscendingOrder;
    showRows();
}

void TableView::showRows()
{
    Table table = m_source;
    if (const auto column = m_sortColumn)
        std::ranges::stable_sort(table.rows, [&](const Texts &one, const Texts &other) {
            return m_order == Qt::AscendingOrder
                       ? comesBefore(one.value(*column), other.value(*column))
                       : comesBefore(other.value(*column), one.value(*column));
        });
    horizontalHeader()->setSortIndicatorShown(m_sortColumn.has_value());
    horizontalHeader()->setSortIndicator(m_sortColumn.value_or(-1), m_order);
    if (table == m_table)
        return;
    const auto alignment = [&](int column) {
        return Qt::AlignVCenter
               | (table.numberColumns.contains(column) ? Qt::AlignRight : Qt::AlignLeft);
    };
    setColumnCount(static_cast<int>(table.columns.size()));
    setRowCount(static_cast<int>(table.rows.size()));
    QStringList headings;
    for (const Text &heading : table.columns)
        headings << QChar::Nbsp + heading.onScreen() + QChar::Nbsp;
    setHorizontalHeaderLabels(headings);
    setAccessibleName(table.columns.join(", ").onScreen());
    for (int column = 0; column < columnCount(); ++column) {
        horizontalHeaderItem(column)->setTextAlignment(alignment(column));
        for (int row = 0; row < rowCount(); ++row) {
            if (table.columns == m_table.columns && table.rows[row] == m_table.rows.value(row))
                continue;
            QTableWidgetItem *cell = cellFor(table.rows[row].value(column), *this);
            cell->setTextAlignment(alignment(column));
            setItem(row, column, cell);
        }
        resizeColumnToContents(column);
    }
    m_table = table;
    setMaximumWidth(horizontalHeader()->length()
                    + (rowCount() > mostRows ? verticalScrollBar()->sizeHint().width() : 0));
    updateGeometry();
}

QSize TableView::sizeHint() const
{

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
