#include "plots/canvas.h"

#include "plots/drawing.h"
#include "text/numbers.h"

#include <QKeyEvent>
#include <QTimer>
#include <qcustomplot.h>

namespace clmemlab {

Canvas::Canvas(QWidget *parent) : QWidget(parent), m_view(new QCustomPlot(this))
{
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    setFocusPolicy(Qt::TabFocus);
    m_view->setFocusPolicy(Qt::NoFocus);
    prepareView(*m_view);
    m_view->setInteractions(QCP::iRangeZoom);
    m_view->setSelectionRectMode(QCP::srmZoom);
    m_view->setAttribute(Qt::WA_NoMousePropagation, false);
    m_view->installEventFilter(this);
    connect(m_view->selectionRect(), &QCPSelectionRect::accepted, this,
            [this] { setZoomed(true); });
    connect(m_view, &QCustomPlot::mouseWheel, this, [this] { setZoomed(true); });
    connect(m_view, &QCustomPlot::mouseDoubleClick, this, &Canvas::resetZoom);
}

void Canvas::setPlot(const Plot &plot)
{
    if (plot.title != m_plot.title) {
        setZoomed(false);
        m_hidden.clear();
    }
    m_plot = plot;
    setAccessibleName(plot.title.onScreen());
    setAccessibleDescription(plot.explanation.onScreen());
    updateGeometry();
    outdate();
}

QSize Canvas::sizeHint() const
{
    const int line = fontMetrics().height();
    const int bars =
        static_cast<int>(m_plot.x.categories.size()) * static_cast<int>(m_plot.barsInCategory());
    return {line * 30,
            m_plot.shape == Plot::Shape::Bars ? line * 6 + bars * line * 4 / 3 : line * 20};
}

Plot Canvas::shownPlot() const
{
    Plot shown = m_plot;
    for (Series &series : shown.series)
        if (m_hidden.contains(series.name.inFiles()))
            series.points.clear();
    return shown;
}

bool Canvas::toggleSeriesAt(QPoint position)
{
    const auto index = seriesInLegendAt(*m_view, position);
    if (!index || *index >= m_plot.series.size())
        return false;
    if (const QString &name = m_plot.series[*index].name.inFiles(); !m_hidden.remove(name))
        m_hidden << name;
    outdate();
    return true;
}

void Canvas::resetZoom()
{
    setZoomed(false);
    outdate();
}

void Canvas::setZoomed(bool zoomed)
{
    if (std::exchange(m_zoomed, zoomed) != zoomed)
        emit zoomChanged(zoomed);
}

void Canvas::redraw(Medium medium, int width)
{
    const QCPRange across = m_view->xAxis->range();
    const QCPRange up = m_view->yAxis->range();
    drawPlot(*m_view, shownPlot(), palette(), font(), medium, width);
    if (m_zoomed) {
        m_view->xAxis->setRange(across);
        m_view->yAxis->setRange(up);
    }
}

void Canvas::outdate()
{
    m_outdated = true;
    update();
    m_view->update(); // which covers this widget once it has its size
}

// Only once some of it is painted, so that a plot that is scrolled out of view costs nothing.
void Canvas::catchUp()
{
    if (!std::exchange(m_outdated, false))
        return;
    QTimer::singleShot(0, this, [this] {
        m_view->setBufferDevicePixelRatio(devicePixelRatioF());
        redraw(Medium::Screen, width());
        if (m_view->size() == size())
            m_view->replot();
        else
            m_view->resize(size()); // which replots
    });
}

QString Canvas::hoverText(QPoint position) const
{
    if (seriesInLegendAt(*m_view, position))
        return tr("Click to hide or show it.");
    double nearest = fontMetrics().height();
    QString text;
    for (std::size_t index = 0; index < m_plot.series.size(); ++index) {
        if (m_hidden.contains(m_plot.series[index].name.inFiles()))
            continue;
        for (const Point &point : m_plot.series[index].points) {
            const QRectF area = areaOf(*m_view, m_plot, index, point);
            const QPointF closest(std::clamp<double>(position.x(), area.left(), area.right()),
                                  std::clamp<double>(position.y(), area.top(), area.bottom()));
            if (const double distance = QLineF(closest, position).length(); distance < nearest) {
                nearest = distance;
                text = (m_plot.series[index].name + '\n' + point.hover).onScreen();
            }
        }
    }
    return text.trimmed();
}

void Canvas::drawTo(QPainter &painter, QSize size)
{
    redraw(Medium::File, size.width());
    QPicture picture;
    QCPPainter recorder(&picture);
    recorder.setModes(QCPPainter::pmVectorized | QCPPainter::pmNoCaching
                      | QCPPainter::pmNonCosmetic);
    m_view->toPainter(&recorder, size.width(), size.height());
    recorder.end();
    painter.drawPicture(0, 0, picture);
}

bool Canvas::eventFilter(QObject *watched, QEvent *event)
{
    if (event->type() == QEvent::Paint)
        catchUp();
    // The wheel scrolls the page; with Ctrl it zooms.
    if (const auto *wheel = dynamic_cast<QWheelEvent *>(event);
        wheel && !wheel->modifiers().testFlag(Qt::ControlModifier)) {
        event->ignore();
        return true;
    }
    if (const auto *mouse = dynamic_cast<QMouseEvent *>(event)) {
        const bool isPress = event->type() == QEvent::MouseButtonPress
                             || event->type() == QEvent::MouseButtonDblClick;
        if (isPress && (mouse->button() != Qt::LeftButton || toggleSeriesAt(mouse->pos())))
            return true;
        if (event->type() == QEvent::MouseMove && mouse->buttons() == Qt::NoButton) {
            const QString text = hoverText(mouse->pos());
            QToolTip::showText(mouse->globalPosition().toPoint(),
                               text.isEmpty() ? text : Qt::convertFromPlainText(text), this);
        }
    }
    return QWidget::eventFilter(watched, event);
}

void Canvas::changeEvent(QEvent *event)
{
    if (event->type() == QEvent::PaletteChange || event->type() == QEvent::FontChange)
        outdate();
    QWidget::changeEvent(event);
}

void Canvas::resizeEvent(QResizeEvent *)
{
    outdate();
}

void Canvas::paintEvent(QPaintEvent *)
{
    catchUp();
}

// Returns where it is.
QPoint Canvas::showPoint(int step)
{
    std::vector<std::pair<std::size_t, const Point *>> points;
    for (std::size_t series = 0; series < m_plot.series.size(); ++series)
        for (const Point &point : m_plot.series[series].points)
            points.emplace_back(series, &point);
    if (points.empty())
        return {};
    m_point = std::clamp(m_point + step, 0, static_cast<int>(points.size()) - 1);
    const auto [series, point] = points[static_cast<std::size_t>(m_point)];
    const QPoint place = areaOf(*m_view, m_plot, series, *point).center().toPoint();
    QToolTip::showText(
        mapToGlobal(place),
        Qt::convertFromPlainText((m_plot.series[series].name + '\n' + point->hover).onScreen()),
        this);
    return place;
}

void Canvas::focusInEvent(QFocusEvent *event)
{
    if (event->reason() == Qt::TabFocusReason || event->reason() == Qt::BacktabFocusReason)
        QTimer::singleShot(0, this, [this] { showPoint(0); });
}

void Canvas::keyPressEvent(QKeyEvent *event)
{
    const int key = event->key();
    if (key == Qt::Key_Left || key == Qt::Key_Right) {
        showPoint(key == Qt::Key_Left ? -1 : 1);
    } else if (key == Qt::Key_Plus || key == Qt::Key_Minus) {
        m_view->xAxis->scaleRange(key == Qt::Key_Plus ? 0.5 : 2,
                                  m_view->xAxis->pixelToCoord(showPoint(0).x()));
        setZoomed(true);
        m_view->replot();
    } else {
        event->ignore();
    }
}

} // namespace clmemlab
