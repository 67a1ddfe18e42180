#include "inspector/memoryview.h"

#include <QKeyEvent>
#include <QLineEdit>
#include <QPainter>
#include <QScrollBar>

namespace clmemlab {

MemoryView::MemoryView(Source &source, std::vector<Landmark> landmarks, Resolver resolve,
                       QWidget *parent)
    : RowArea(parent), m_source(&source), m_landmarks(std::move(landmarks)),
      m_resolve(std::move(resolve)), m_listing(byteListing({}, 16_B, false)),
      m_editor(new QLineEdit(viewport()))
{
    setFont(listingFont());
    setAccessibleName(tr("Memory"));
    m_listing.extent = {0_B, source.size()};
    m_anchor = caretRange();
    m_editor->hide();
    m_editor->setAccessibleName(tr("New value"));
    connect(this, &RowArea::scrolled, this, &MemoryView::closeEditor);
    connect(&source, &Source::changed, viewport(), qOverload<>(&QWidget::update));
}

void MemoryView::setListing(Listing listing)
{
    const Bytes top = shownRange().offset;
    const Bytes offset = caretRange().offset;
    const bool samePanes = listing.fields.front().pane == m_listing.fields.front().pane;
    const Pane pane = samePanes ? caretField().pane : listing.fields.front().pane;
    const bool caretInView = overlapOf(shownRange(), caretRange()).size > 0_B;
    m_listing = std::move(listing);
    m_listing.extent = {0_B, m_source->size()};
    m_caret = caretAt(m_listing, offset, pane);
    m_chosenPane = pane;
    fitScrollBars();
    scrollTo(m_listing.rowOf(top));
    if (caretInView)
        showPlace(caretRange());
    emit moved();
}

bool MemoryView::fits(Listing listing) const
{
    listing.extent = m_listing.extent;
    return ListingPainter(listing, font(), palette()).width() <= viewport()->width();
}

Range MemoryView::shownRange() const
{
    return hullOf(m_listing.rangeOf(topRow()),
                  m_listing.rangeOf(std::min(topRow() + rowsInView() - 1, m_listing.lastRow())));
}

QRect MemoryView::boxOf(Caret caret) const
{
    return pen()
        .boxOf(m_listing.fields.at(caret.field), static_cast<int>(caret.row - topRow()) + 1)
        .translated(-horizontalScrollBar()->value(), 0)
        .toRect();
}

QRect MemoryView::boxAt(Bytes offset, Pane pane) const
{
    return boxOf(caretAt(m_listing, offset, pane));
}

void MemoryView::fitScrollBars()
{
    horizontalScrollBar()->setRange(0, std::max(qCeil(pen().width()) - viewport()->width(), 0));
    horizontalScrollBar()->setPageStep(viewport()->width());
    horizontalScrollBar()->setSingleStep(pen().lineHeight());
    setRows(m_listing.lastRow() + 1,
            static_cast<std::uint64_t>(std::max(viewport()->height() / pen().lineHeight() - 1, 1)));
}

void MemoryView::moveCaret(Caret caret, bool extending)
{
    closeEditor();
    m_caret = caret;
    m_chosenPane = caretField().pane;
    m_nibble.clear();
    if (!extending)
        m_anchor = caretRange();
    m_selection = extending ? std::optional(hullOf(m_anchor, caretRange())) : std::nullopt;

    scrollTo(std::clamp(topRow(), caret.row - std::min(caret.row, rowsInView() - 1), caret.row));
    const QRect box = boxOf(caret);
    const int overhang = caret.field == 0
                             ? -horizontalScrollBar()->value()
                             : std::min(box.left(), std::max(box.right() - viewport()->width(), 0));
    horizontalScrollBar()->setValue(horizontalScrollBar()->value() + overhang);
    emit moved();
}

void MemoryView::showPlace(Range place)
{
    Caret caret = caretAt(m_listing, place.offset, m_chosenPane);
    // A byte inside a value is shown as the byte that it is.
    if (rangeOf(m_listing, caret).offset != place.offset)
        caret = caretAt(m_listing, place.offset, Pane::Hex);
    if (caret.row < topRow() || caret.row >= topRow() + rowsInView())
        scrollTo(caret.row - std::min(caret.row, rowsInView() / 3));
    const auto selection = m_selection;
    const Pane chosen = m_chosenPane;
    moveCaret(caret, false);
    m_chosenPane = chosen;
    select(selection);
}

void MemoryView::select(std::optional<Range> range)
{
    m_selection = range;
    viewport()->update();
    emit moved();
}

void MemoryView::paintRow(QPainter &painter, const ListingPainter &pen, int line, std::uint64_t row)
{
    const int left = horizontalScrollBar()->value();
    auto entries = entriesOf(m_listing, *m_source, row, m_resolve, pen.columnAt(left),
                             pen.columnAt(left + viewport()->width()) + 1);
    QColor tint = palette().color(QPalette::Highlight);
    tint.setAlpha(80);
    for (Entry &entry : entries) {
        if (overlapOf(entry.range, m_selection.value_or(caretRange())).size > 0_B)
            painter.fillRect(pen.boxOf(*entry.field, line).toRect(), tint);
        if (row == m_caret.row && entry.field == &caretField() && !m_nibble.isEmpty())
            entry.text = m_nibble + '_';
    }
    pen.drawRow(painter, line, row, entries);
    if (row == m_caret.row) {
        painter.setPen(
            QPen(palette().color(QPalette::Text), 1, hasFocus() ? Qt::SolidLine : Qt::DotLine));
        painter.drawRect(pen.boxOf(caretField(), line).toRect().adjusted(0, 0, -1, -1));
    }
    for (const Landmark &landmark : m_landmarks)
        if (landmark.offset < m_source->size() && m_listing.rowOf(landmark.offset) == row)
            pen.drawLandmark(painter, line, landmark.label,
                             std::max<double>(left + viewport()->width(), pen.width()));
}

void MemoryView::paintEvent(QPaintEvent *)
{
    const ListingPainter drawing = pen();
    QPainter painter(viewport());
    painter.translate(-horizontalScrollBar()->value(), 0);
    drawing.drawHeading(painter, drawing.width() + viewport()->width());
    for (std::uint64_t row = topRow();
         row <= std::min(topRow() + rowsInView(), m_listing.lastRow()); ++row)
        paintRow(painter, drawing, static_cast<int>(row - topRow()) + 1, row);
}

void MemoryView::resizeEvent(QResizeEvent *)
{
    fitScrollBars();
    emit resized();
}

std::optional<Caret> MemoryView::caretAfterKey(const QKeyEvent &key) const
{
    const Pane pane = caretField().pane;
    const auto page = static_cast<std::int64_t>(rowsInView());
    const Range reach = key.modifiers().testFlag(Qt::ControlModifier)
                            ? m_listing.extent
                            : m_listing.rangeOf(m_caret.row);
    switch (key.key()) {
    case Qt::Key_Left: return nextField(m_listing, m_caret, false);
    case Qt::Key_Right: return nextField(m_listing, m_caret, true);
    case Qt::Key_Up: return rowsAway(m_listing, m_caret, -1);
    case Qt::Key_Down: return rowsAway(m_listing, m_caret, 1);
    case Qt::Key_PageUp: return rowsAway(m_listing, m_caret, -page);
    case Qt::Key_PageDown: return rowsAway(m_listing, m_caret, page);
    case Qt::Key_Home: return caretAt(m_listing, reach.offset, pane);
    case Qt::Key_End: return caretAt(m_listing, reach.end() - 1_B, pane);
    default: return std::nullopt;
    }
}

void MemoryView::keyPressEvent(QKeyEvent *event)
{
    const int key = event->key();
    const bool isEnter = key == Qt::Key_Return || key == Qt::Key_Enter;
    const bool isText = event->text().size() == 1 && event->text()[0].isPrint();
    if (isEnter && m_editor->isVisible())
        commitEditor();
    else if (key == Qt::Key_Escape && m_editor->isVisible())
        closeEditor();
    else if (const auto caret = caretAfterKey(*event))
        moveCaret(*caret, event->modifiers().testFlag(Qt::ShiftModifier));
    else if (event->matches(QKeySequence::SelectAll))
        select(m_listing.extent);
    else if (key == Qt::Key_Escape)
        moveCaret(m_caret, false);
    else if (isEnter)
        activate();
    else if (key == Qt::Key_F2)
        openEditor(caretEntry().text, true);
    else if (isText && !(event->modifiers() & (Qt::ControlModifier | Qt::AltModifier)))
        type(event->text()[0]);
    else
        event->ignore();
}

// Tab goes through the panes before it leaves.
bool MemoryView::focusNextPrevChild(bool next)
{
    std::vector<Pane> panes;
    for (const Field &field : m_listing.fields)
        if (panes.empty() || panes.back() != field.pane)
            panes.push_back(field.pane);
    const auto index =
        std::ranges::find(panes, caretField().pane) - panes.begin() + (next ? 1 : -1);
    if (index < 0 || index >= std::ssize(panes))
        return RowArea::focusNextPrevChild(next);
    const auto selection = m_selection;
    moveCaret(caretAt(m_listing, caretRange().offset, panes[static_cast<std::size_t>(index)]),
              false);
    select(selection);
    return true;
}

Caret MemoryView::caretUnder(QPointF position) const
{
    const std::int64_t row =
        static_cast<std::int64_t>(topRow()) + qFloor(position.y() / pen().lineHeight()) - 1;
    return caretNear(m_listing, static_cast<std::uint64_t>(std::max<std::int64_t>(row, 0)),
                     pen().columnAt(position.x() + horizontalScrollBar()->value()));
}

void MemoryView::mousePressEvent(QMouseEvent *event)
{
    if (event->button() == Qt::LeftButton)
        moveCaret(caretUnder(event->position()), event->modifiers().testFlag(Qt::ShiftModifier));
}

void MemoryView::mouseMoveEvent(QMouseEvent *event)
{
    if (const Caret caret = caretUnder(event->position());
        event->buttons().testFlag(Qt::LeftButton) && caret != m_caret)
        moveCaret(caret, true);
}

void MemoryView::mouseDoubleClickEvent(QMouseEvent *)
{
    activate();
}

} // namespace clmemlab
