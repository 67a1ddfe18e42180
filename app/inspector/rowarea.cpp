#include "inspector/rowarea.h"

#include <QApplication>
#include <QScrollBar>
#include <QWheelEvent>

namespace clmemlab {

RowArea::RowArea(QWidget *parent) : QAbstractScrollArea(parent)
{
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    connect(verticalScrollBar(), &QScrollBar::actionTriggered, this, &RowArea::follow);
}

void RowArea::setRows(std::uint64_t count, std::uint64_t inView)
{
    constexpr std::uint64_t mostSteps = 1U << 30U;
    m_inView = std::max<std::uint64_t>(inView, 1);
    m_lastTop = count - std::min(count, m_inView);
    m_rowsPerStep = m_lastTop / mostSteps + 1;
    verticalScrollBar()->setRange(
        0, static_cast<int>((m_lastTop + m_rowsPerStep - 1) / m_rowsPerStep));
    verticalScrollBar()->setPageStep(static_cast<int>(m_inView));
    scrollTo(m_top);
}

void RowArea::scrollTo(std::uint64_t row)
{
    m_top = std::min(row, m_lastTop);
    verticalScrollBar()->setValue(static_cast<int>((m_top + m_rowsPerStep - 1) / m_rowsPerStep));
    viewport()->update();
    emit scrolled();
}

void RowArea::scrollBy(std::int64_t rows)
{
    const auto distance = static_cast<std::uint64_t>(std::abs(rows));
    scrollTo(rows < 0 ? m_top - std::min(m_top, distance) : m_top + distance);
}

void RowArea::follow(int action)
{
    const auto page = static_cast<std::int64_t>(m_inView);
    switch (action) {
    case QScrollBar::SliderSingleStepAdd: scrollBy(1); break;
    case QScrollBar::SliderSingleStepSub: scrollBy(-1); break;
    case QScrollBar::SliderPageStepAdd: scrollBy(page); break;
    case QScrollBar::SliderPageStepSub: scrollBy(-page); break;
    default:
        scrollTo(static_cast<std::uint64_t>(verticalScrollBar()->sliderPosition()) * m_rowsPerStep);
    }
}

void RowArea::wheelEvent(QWheelEvent *event)
{
    const QPoint turn = event->angleDelta();
    if (std::abs(turn.x()) > std::abs(turn.y())) {
        QAbstractScrollArea::wheelEvent(event);
        return;
    }
    m_wheelRest -= turn.y() * QApplication::wheelScrollLines();
    scrollBy(m_wheelRest / QWheelEvent::DefaultDeltasPerStep);
    m_wheelRest %= QWheelEvent::DefaultDeltasPerStep;
}

} // namespace clmemlab
