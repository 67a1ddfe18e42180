#pragma once

#include "report/plot.h"

#include <QFont>
#include <QPalette>

class QCustomPlot;

namespace clmemlab {

// The first series as cells, with a colour scale beside them. Where nothing was measured stays
// blank.
void drawHeatMap(QCustomPlot &view, const Plot &plot, const QPalette &palette, const QFont &font,
                 Medium medium, int scaleWidth);
void removeColourScale(QCustomPlot &view);

} // namespace clmemlab
