#include "plots/drawing.h"

#include "plots/axes.h"
#include "plots/heatmap.h"

#include <qcustomplot.h>

namespace clmemlab {
namespace {

struct Style
{
    QColor colour;
    QCPScatterStyle::ScatterShape marker;
    Qt::PenStyle line;
};

// Okabe and Ito's colours, which people with the common kinds of colour blindness tell apart.
Style styleOf(Look look, const QPalette &palette)
{
    using S = QCPScatterStyle;
    const bool dark = palette.color(QPalette::Base).lightness() < 128;
    const std::array<Style, 9> styles{
        {{dark ? 0x3d9be0U : 0x0072b2U, S::ssCircle, Qt::SolidLine},
         {0xe69f00U, S::ssTriangle, Qt::DashLine},
         {0x009e73U, S::ssSquare, Qt::SolidLine},
         {0xcc79a7U, S::ssDiamond, Qt::DashDotLine},
         {dark ? 0xf0e442U : 0x56b4e9U, S::ssTriangleInverted, Qt::DashLine},
         {dark ? 0xddddddU : 0x333333U, S::ssPlus, Qt::DotLine},
         {0x8c8c8cU, S::ssDiamond, Qt::DotLine},
         {0xd55e00U, S::ssCross, Qt::SolidLine},
         {dark ? 0x3d9be0U : 0x0072b2U, S::ssTriangle, Qt::SolidLine}}};
    return styles.at(static_cast<std::size_t>(look));
}

double barThickness(const Plot &plot)
{
    return 0.8 / static_cast<double>(plot.barsInCategory());
}

double barCentre(const Plot &plot, std::size_t series, const Point &point)
{
    return point.x - 0.4 + (static_cast<double>(plot.barOf(series)) + 0.5) * barThickness(plot);
}

// What is being drawn, and with what.
class Drawing
{
public:
    Drawing(QCustomPlot &view, const Plot &plot, QPalette palette, const QFont &font, Medium medium)
        : m_view(&view), m_plot(&plot), m_palette(std::move(palette)), m_font(font),
          m_medium(medium)
    {}

    void axes(int width) const
    {
        std::vector<double> xs;
        std::vector<double> ys;
        int longestLabel = 0;
        for (const Series &series : m_plot->series) {
            for (const Point &point : series.points) {
                xs.push_back(point.x);
                ys.insert(ys.end(), {point.low.value_or(point.y), point.high.value_or(point.y)});
                longestLabel = std::max(longestLabel, widthOf(point.label));
            }
        }
        for (const Guide &guide : m_plot->guides)
            (guide.orientation == Qt::Horizontal ? ys : xs).push_back(guide.at);

        const bool bars = m_plot->shape == Plot::Shape::Bars;
        setUpAxis(*(bars ? m_view->yAxis : m_view->xAxis), m_plot->x, xs, m_palette, m_font,
                  m_medium);
        setUpAxis(*(bars ? m_view->xAxis : m_view->yAxis), m_plot->y, ys, m_palette, m_font,
                  m_medium);
        m_view->axisRect()->setRangeZoom(bars ? Qt::Horizontal : Qt::Horizontal | Qt::Vertical);
        if (bars) {
            int names = 0;
            for (const Text &name : m_plot->x.categories)
                names = std::max(names, widthOf(name));
            const double room =
                std::clamp((longestLabel + 12.0) / std::max(width - names - 50, 1), 0.0, 0.7);
            m_view->xAxis->setRangeUpper(m_view->xAxis->range().upper / 1.1 / (1 - room));
        }
    }

    void bars(std::size_t index) const
    {
        const Series &series = m_plot->series[index];
        const QColor colour = styleOf(series.look, m_palette).colour;
        QColor fill = colour;
        fill.setAlpha(series.look == Look::Claim ? 60 : 255);
        auto *bars = new QCPBars(m_view->yAxis, m_view->xAxis);
        bars->setName(series.name.in(m_medium));
        bars->setWidth(barThickness(*m_plot) * 0.88);
        bars->setPen(colour);
        bars->setBrush(
            QBrush(fill, series.look == Look::AtLeast ? Qt::BDiagPattern : Qt::SolidPattern));
        for (const Point &point : series.points) {
            const double centre = barCentre(*m_plot, index, point);
            bars->addData(centre, point.y);
            label(point.label, Qt::AlignLeft | Qt::AlignVCenter)
                ->position->setCoords(point.y, centre);
        }
    }

    void graph(const Series &series) const
    {
        const Style style = styleOf(series.look, m_palette);
        const bool curve = m_plot->shape != Plot::Shape::Marks;
        const bool dense = m_plot->shape == Plot::Shape::Trace && series.points.size() > 64;
        QCPGraph *graph = m_view->addGraph();
        graph->setName(series.name.in(m_medium));
        graph->setPen(QPen(style.colour, 1.6, style.line));
        graph->setLineStyle(curve ? QCPGraph::lsLine : QCPGraph::lsNone);
        graph->setScatterStyle(
            {dense ? QCPScatterStyle::ssNone : style.marker, QPen(style.colour, 1.6),
             series.look == Look::AtLeast ? QBrush() : QBrush(style.colour), curve ? 5.0 : 9.0});
        auto *spread = new QCPErrorBars(m_view->xAxis, m_view->yAxis);
        spread->removeFromLegend();
        spread->setDataPlottable(graph);
        QColor whisker = style.colour;
        whisker.setAlpha(dense ? 70 : 255);
        spread->setPen(whisker);
        spread->setSymbolGap(0);
        spread->setWhiskerWidth(dense ? 0 : 5);
        std::vector<Point> points = series.points;
        std::ranges::stable_sort(points, {}, &Point::x);
        for (const Point &point : points) {
            graph->addData(point.x, point.y);
            spread->addData(point.y - point.low.value_or(point.y),
                            point.high.value_or(point.y) - point.y);
        }
        if (dense || std::ranges::none_of(points, &Point::disturbed))
            return;
        QCPGraph *hollow = m_view->addGraph();
        hollow->removeFromLegend();
        hollow->setLineStyle(QCPGraph::lsNone);
        hollow->setScatterStyle(
            {style.marker, QPen(style.colour, 1.2), m_palette.color(QPalette::Base), 7});
        for (const Point &point : points)
            if (point.disturbed)
                hollow->addData(point.x, point.y);
    }

    void guide(const Guide &guide) const
    {
        const bool level = guide.orientation == Qt::Horizontal;
        const auto place = [&](QCPItemPosition *position, double along) {
            position->setTypeX(level ? QCPItemPosition::ptAxisRectRatio
                                     : QCPItemPosition::ptPlotCoords);
            position->setTypeY(level ? QCPItemPosition::ptPlotCoords
                                     : QCPItemPosition::ptAxisRectRatio);
            position->setCoords(level ? QPointF(along, guide.at) : QPointF(guide.at, along));
        };
        auto *line = new QCPItemLine(m_view);
        line->setPen(QPen(styleOf(Look::Claim, m_palette).colour, 1.2, Qt::DashLine));
        line->setLayer("grid");
        place(line->start, 0);
        place(line->end, 1);
        QCPItemText *text = label(guide.label, Qt::AlignRight | Qt::AlignTop);
        place(text->position, level ? 1 : 0);
        if (!level) {
            text->setRotation(-90);
            text->setPadding({2, 2, 2, 2});
        }
    }

    void legend(int width) const
    {
        int widest = 1;
        for (const Series &series : m_plot->series)
            widest = std::max(widest, widthOf(series.name));
        QCPLegend *legend = m_view->legend;
        legend->setFont(m_font);
        legend->setIconSize(28, QFontMetrics(m_font).height() + 3);
        legend->setTextColor(m_palette.color(QPalette::Text));
        // A series that the reader has hidden has no points.
        for (int index = 0;
             index < std::min(legend->itemCount(), static_cast<int>(m_plot->series.size()));
             ++index) {
            QFont font = m_font;
            font.setStrikeOut(m_plot->series[static_cast<std::size_t>(index)].points.empty());
            legend->item(index)->setFont(font);
        }
        legend->setWrap(std::max(1, (width - 80) / (widest + 56)));
        legend->setFillOrder(QCPLegend::foColumnsFirst);
        legend->setMaximumSize(std::min(static_cast<int>(m_plot->series.size()), legend->wrap())
                                   * (widest + 56),
                               QWIDGETSIZE_MAX);
    }

private:
    [[nodiscard]] int widthOf(const Text &text) const
    {
        return QFontMetrics(m_font).horizontalAdvance(text.in(m_medium));
    }

    [[nodiscard]] QCPItemText *label(const Text &text, Qt::Alignment alignment) const
    {
        auto *item = new QCPItemText(m_view);
        item->setText(text.in(m_medium));
        item->setFont(m_font);
        item->setColor(m_palette.color(QPalette::Text));
        item->setPositionAlignment(alignment);
        item->setPadding({6, 5, 4, 5});
        return item;
    }

    QCustomPlot *m_view;
    const Plot *m_plot;
    QPalette m_palette;
    QFont m_font;
    Medium m_medium;
};

} // namespace

void prepareView(QCustomPlot &view)
{
    view.plotLayout()->insertRow(0);
    // In a row of its own, so that its width does not limit the plot's.
    auto *row = new QCPLayoutGrid;
    view.plotLayout()->addElement(0, 0, row);
    row->addElement(0, 0, view.legend);
    row->addElement(0, 1, new QCPLayoutElement(&view));
    row->setColumnStretchFactor(1, 0.001);
    view.plotLayout()->setRowStretchFactor(0, 0.001);
    view.plotLayout()->setRowSpacing(0);
    view.plotLayout()->setColumnSpacing(0);
    view.legend->setVisible(true);
    view.legend->setBorderPen(Qt::NoPen);
    view.legend->setBrush(Qt::NoBrush);
}

void drawPlot(QCustomPlot &view, const Plot &plot, const QPalette &palette, const QFont &font,
              Medium medium, int width)
{
    view.clearPlottables();
    view.clearItems();
    removeColourScale(view);
    view.legend->setVisible(plot.shape != Plot::Shape::Grid && plot.shape != Plot::Shape::Trace);
    view.setBackground(palette.base());
    view.selectionRect()->setPen(QPen(palette.color(QPalette::Highlight), 1, Qt::DashLine));

    const int line = QFontMetrics(font).height();
    const int scaleWidth = line * 6;
    if (!plot.x.sharedEnd)
        view.axisRect()->setMinimumMargins({8, 8, 28, 4});
    else
        view.axisRect()->setMinimumMargins(
            {line * 7, 8, plot.shape == Plot::Shape::Grid ? line : line + scaleWidth, 4});

    const Drawing drawing(view, plot, palette, font, medium);
    drawing.axes(width);
    for (std::size_t index = 0; index < plot.series.size(); ++index) {
        if (plot.shape == Plot::Shape::Bars)
            drawing.bars(index);
        else if (plot.shape == Plot::Shape::Grid)
            drawHeatMap(view, plot, palette, font, medium, scaleWidth);
        else
            drawing.graph(plot.series[index]);
    }
    for (const Guide &guide : plot.guides)
        drawing.guide(guide);
    drawing.legend(width);
}

std::optional<std::size_t> seriesInLegendAt(const QCustomPlot &view, QPoint position)
{
    for (int index = 0; view.legend->visible() && index < view.legend->itemCount(); ++index)
        if (view.legend->item(index)->outerRect().contains(position))
            return static_cast<std::size_t>(index);
    return std::nullopt;
}

QRectF areaOf(const QCustomPlot &view, const Plot &plot, std::size_t series, const Point &point)
{
    const auto pixel = [&](double x, double y) {
        return QPointF(view.xAxis->coordToPixel(x), view.yAxis->coordToPixel(y));
    };
    if (plot.shape != Plot::Shape::Bars)
        return {pixel(point.x, point.y), QSizeF(0, 0)};
    const double centre = barCentre(plot, series, point);
    const double half = barThickness(plot) / 2;
    return QRectF(pixel(0, centre - half), pixel(point.y, centre + half)).normalized();
}

} // namespace clmemlab
