#include "plots/heatmap.h"

#include "plots/axes.h"

#include <qcustomplot.h>

#include <set>

namespace clmemlab {
namespace {

// Evenly spaced cells that cover some coordinates.
struct Cells
{
    QCPRange centres;
    int count = 1;
    double step = 1;
};

Cells cellsFor(const std::vector<Point> &points, double Point::*coordinate)
{
    constexpr double most = 256;
    std::set<double> places;
    for (const Point &point : points)
        places.insert(point.*coordinate);
    const QCPRange centres(*places.begin(), *places.rbegin());
    double step = std::max({centres.size(), centres.upper, 1.0});
    for (auto next = std::next(places.begin()); next != places.end(); ++next)
        step = std::min(step, *next - *std::prev(next));
    step = std::max(step, centres.size() / most);
    // QCustomPlot sizes a cell by its neighbour, so there are always two.
    const int count = std::max(qRound(centres.size() / step) + 1, 2);
    return {{centres.lower, centres.lower + step * (count - 1)}, count, step};
}

// The usual speed is calm and light, so that a slow cell stands out, in grey too.
QCPColorGradient slowToUsual()
{
    QCPColorGradient gradient;
    gradient.setColorStops(
        {{0, 0xb2182bU}, {0.3, 0xef8a62U}, {0.6, 0xf7e3c4U}, {0.8, 0xbfdcecU}, {1, 0xa6d0ebU}});
    gradient.setNanHandling(QCPColorGradient::nhTransparent);
    return gradient;
}

} // namespace

void drawHeatMap(QCustomPlot &view, const Plot &plot, const QPalette &palette, const QFont &font,
                 Medium medium, int scaleWidth)
{
    const auto &points = plot.series.front().points;
    const Cells across = cellsFor(points, &Point::x);
    const Cells up = cellsFor(points, &Point::y);
    auto *map = new QCPColorMap(view.xAxis, view.yAxis);
    map->removeFromLegend();
    map->setInterpolate(false);
    map->data()->setSize(across.count, up.count);
    map->data()->setRange(across.centres, up.centres);
    for (int x = 0; x < across.count; ++x)
        for (int y = 0; y < up.count; ++y)
            map->data()->setCell(x, y, qQNaN());
    std::vector<double> values;
    for (const Point &point : points)
        map->data()->setData(point.x, point.y, values.emplace_back(point.z));
    if (!plot.x.sharedEnd)
        view.xAxis->setRangeUpper(
            std::max(view.xAxis->range().upper, across.centres.upper + across.step / 2));
    view.yAxis->setRange(up.centres.lower - up.step / 2, up.centres.upper + up.step / 2);

    auto *scale = new QCPColorScale(&view);
    view.plotLayout()->addElement(1, 1, scale);
    auto *margins = new QCPMarginGroup(&view);
    margins->setParent(scale);
    view.axisRect()->setMarginGroup(QCP::msTop | QCP::msBottom, margins);
    scale->setMarginGroup(QCP::msTop | QCP::msBottom, margins);
    scale->setBarWidth(14);
    scale->setMinimumSize(scaleWidth, 0);
    scale->setMaximumSize(scaleWidth, QWIDGETSIZE_MAX);
    scale->setRangeZoom(false);
    map->setColorScale(scale);
    map->setGradient(slowToUsual());
    // A few chunks that are in a cache must not make all the others look slow.
    std::ranges::sort(values);
    values.resize(values.size() * 9 / 10 + 1);
    setUpAxis(*scale->axis(), plot.z, values, palette, font, medium);
    scale->axis()->grid()->setVisible(false);
}

void removeColourScale(QCustomPlot &view)
{
    if (!view.plotLayout()->hasElement(1, 1))
        return;
    view.plotLayout()->remove(view.plotLayout()->element(1, 1));
    view.plotLayout()->simplify();
}

} // namespace clmemlab
