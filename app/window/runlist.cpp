#include "window/runlist.h"

#include "pages/labels.h"

#include <QApplication>
#include <QPainter>
#include <QStyledItemDelegate>

namespace clmemlab {

namespace {

// The answer stands out, over the lines that say which run it is.
class RunRow : public QStyledItemDelegate
{
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem &option,
                                 const QModelIndex &) const override
    {
        return {0, option.fontMetrics.height() * 3 + 2 * padding};
    }

    void paint(QPainter *painter, const QStyleOptionViewItem &option,
               const QModelIndex &index) const override
    {
        QApplication::style()->drawPrimitive(QStyle::PE_PanelItemViewItem, &option, painter,
                                             option.widget);
        QColor ink = option.palette.color(option.state.testFlag(QStyle::State_Selected)
                                              ? QPalette::HighlightedText
                                              : QPalette::Text);
        const int line = option.fontMetrics.height();
        QRect rest = option.rect.adjusted(padding, padding, -padding, 0);
        const QStringList lines = index.data().toString().split('\n');
        painter->save();
        for (const QString &text : lines) {
            const bool isAnswer = &text == &lines.first();
            QRect place(rest.topLeft(), QSize(rest.width(), line));
            if (isAnswer && index.data(RunModel::faultRole).toBool()) {
                m_fault.paint(painter, QRect(place.topLeft(), QSize(line, line)));
                place.setLeft(place.left() + line + padding);
            }
            QFont font = option.font;
            font.setBold(isAnswer);
            ink.setAlpha(isAnswer ? 255 : 190);
            painter->setFont(font);
            painter->setPen(ink);
            painter->drawText(place, Qt::AlignVCenter,
                              QFontMetrics(font).elidedText(text, Qt::ElideRight, place.width()));
            rest.setTop(rest.top() + line);
        }
        painter->restore();
    }

private:
    static constexpr int padding = 6;
    QIcon m_fault = faultIcon();
};

} // namespace

RunList::RunList(QWidget *parent) : QListView(parent), m_runs(new RunModel(this))
{
    setAccessibleName(tr("Runs"));
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setFrameShape(NoFrame);
    setItemDelegate(new RunRow(this));
    setSelectionMode(ExtendedSelection);
    setUniformItemSizes(true);
    QListView::setModel(m_runs);
    connect(selectionModel(), &QItemSelectionModel::currentChanged, this, &RunList::changed);
    connect(selectionModel(), &QItemSelectionModel::selectionChanged, this, &RunList::changed);
    connect(m_runs, &RunModel::resultsChanged, this, &RunList::changed);
    connect(m_runs, &RunModel::modelReset, this, &RunList::changed);
    connect(m_runs, &RunModel::dataChanged, this, &RunList::changed);
    connect(m_runs, &RunModel::newsAt, this, [this](int row) {
        selectionModel()->setCurrentIndex(m_runs->index(row), QItemSelectionModel::ClearAndSelect);
    });
}

int RunList::rowInView() const
{
    if (selectionModel()->isSelected(currentIndex()))
        return currentIndex().row();
    return selectedIndexes().value(0).row();
}

std::optional<Selection> RunList::current() const
{
    return m_runs->at(rowInView());
}

QList<Selected> RunList::picked() const
{
    QList<Selected> files;
    for (const QModelIndex &index : selectionModel()->selectedIndexes())
        if (const auto file = m_runs->fileAt(index.row()))
            files << *file;
    return files;
}

bool RunList::isEditable() const
{
    const auto files = picked();
    return !files.isEmpty() && std::ranges::all_of(files, isInLibrary, &Selected::path);
}

void RunList::deselect()
{
    selectionModel()->clear();
    emit changed();
}

void RunList::trashPicked()
{
    m_runs->trash(picked());
}

} // namespace clmemlab
