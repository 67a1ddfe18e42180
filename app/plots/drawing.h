#pragma once

#include "report/plot.h"

#include <QFont>
#include <QPalette>
#include <QRectF>

class QCustomPlot;

// Puts a Plot into a QCustomPlot.
namespace clmemlab {

void prepareView(QCustomPlot &view);
void drawPlot(QCustomPlot &view, const Plot &plot, const QPalette &palette, const QFont &font,
              Medium medium, int width);

std::optional<std::size_t> seriesInLegendAt(const QCustomPlot &view, QPoint position);

// The pixels that a point of a series covers.
QRectF areaOf(const QCustomPlot &view, const Plot &plot, std::size_t series, const Point &point);

} // namespace clmemlab
