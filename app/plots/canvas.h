#pragma once

#include "report/plot.h"

#include <QWidget>

class QCustomPlot;

namespace clmemlab {

// The one renderer of plots: on screen, with exact values on hover and zoom, and into pictures.
class Canvas : public QWidget
{
    Q_OBJECT

public:
    explicit Canvas(QWidget *parent = nullptr);

    // Keeps the zoom while the same plot gets more points.
    void setPlot(const Plot &plot);
    [[nodiscard]] const Plot &plot() const { return m_plot; }
    [[nodiscard]] QSize sizeHint() const override;

    void resetZoom();
    [[nodiscard]] bool isZoomed() const { return m_zoomed; }
    // The exact values of the point or bar at a position in this widget; empty where there is none.
    [[nodiscard]] QString hoverText(QPoint position) const;

    // As it is drawn: a series that was clicked in the legend has no points.
    [[nodiscard]] Plot shownPlot() const;

    // Draws as vectors, from the origin, in the words of files. For a canvas that is not on screen.
    void drawTo(QPainter &painter, QSize size);

signals:
    void zoomChanged(bool zoomed);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;
    void changeEvent(QEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void paintEvent(QPaintEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void focusInEvent(QFocusEvent *event) override;

private:
    void redraw(Medium medium, int width);
    void outdate();
    bool toggleSeriesAt(QPoint position);
    void catchUp();
    QPoint showPoint(int step);
    void setZoomed(bool zoomed);

    QCustomPlot *m_view;
    Plot m_plot;
    QSet<QString> m_hidden; // by name
    bool m_zoomed = false;
    bool m_outdated = false;
    int m_point = 0; // that the arrow keys have reached, counting through all series
};

} // namespace clmemlab
