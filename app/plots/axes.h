#pragma once

#include "report/plot.h"

#include <QFont>
#include <QPalette>

class QCPAxis;

namespace clmemlab {

// Sets scale, ticks, label and colours, and a range that holds `values` with a margin.
void setUpAxis(QCPAxis &view, const Axis &axis, const std::vector<double> &values,
               const QPalette &palette, const QFont &font, Medium medium);

} // namespace clmemlab
