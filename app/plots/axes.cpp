#include "plots/axes.h"

#include "text/numbers.h"
#include "text/text.h"

#include <qcustomplot.h>

namespace clmemlab {
namespace {

// Sizes tick at powers of two and read as KiB, MiB and GiB; other units tick at 1, 2 and 5.
class UnitTicker : public QCPAxisTicker
{
public:
    UnitTicker(const Axis &axis, Medium medium)
        : m_medium(medium), m_unit(axis.unit), m_logarithmic(axis.logarithmic)
    {}

protected:
    double getTickStep(const QCPRange &range) override
    {
        m_span = range.size();
        const double step = m_unit == Unit::Bytes
                                ? std::exp2(std::ceil(std::log2(range.size() / 7)))
                                : QCPAxisTicker::getTickStep(range);
        return m_unit == Unit::Bytes || m_unit == Unit::Count ? std::max(std::ceil(step), 1.0)
                                                              : step;
    }

    int getSubTickCount(double) override { return 0; }

    QVector<double> createTickVector(double step, const QCPRange &range) override
    {
        const double octaves = std::log2(range.upper / range.lower);
        if (!m_logarithmic || !(octaves > 2))
            return QCPAxisTicker::createTickVector(step, range);
        QVector<double> ticks;
        if (m_unit == Unit::Bytes) {
            const int stride = octaves > 24 ? 5 : octaves > 8 ? 2 : 1;
            for (int exponent = 0; exponent < 54; exponent += stride)
                ticks << std::exp2(exponent);
            return ticks;
        }
        for (int exponent = -6; exponent < 16; ++exponent)
            for (const double digit : octaves > 9 ? QVector{1.0} : QVector{1.0, 2.0, 5.0})
                ticks << digit * std::pow(10, exponent);
        return ticks;
    }

    QString getTickLabel(double tick, const QLocale &, QChar, int) override
    {
        if (m_unit != Unit::Bytes)
            return numberLocale(m_medium).toString(tick, 'g', 8);
        // Zoomed in this far, rounded sizes would all read alike.
        const bool exact = !m_logarithmic && m_span < tick / 8;
        return tick < 0 ? QString()
               : exact  ? QString::number(tick, 'f', 0) + " B"
                        : sizeText(wholeBytes(tick)).in(m_medium);
    }

private:
    Medium m_medium;
    Unit m_unit;
    bool m_logarithmic;
    double m_span = 0;
};

QSharedPointer<QCPAxisTicker> tickerFor(const Axis &axis, Medium medium)
{
    if (axis.categories.isEmpty())
        return QSharedPointer<UnitTicker>::create(axis, medium);
    auto ticker = QSharedPointer<QCPAxisTickerText>::create();
    for (qsizetype index = 0; index < axis.categories.size(); ++index)
        ticker->addTick(static_cast<double>(index), axis.categories[index].in(medium));
    return ticker;
}

QCPRange rangeFor(const Axis &axis, std::vector<double> values)
{
    if (!axis.categories.isEmpty())
        return {-0.55, static_cast<double>(axis.categories.size()) - 0.45};
    if (axis.sharedEnd)
        values = {*axis.sharedEnd};
    std::erase_if(values, [&](double value) {
        return !std::isfinite(value) || (axis.logarithmic && value <= 0);
    });
    if (values.empty())
        return {1, 10};
    const auto [least, most] = std::ranges::minmax(values);
    if (axis.logarithmic)
        return {least / 1.4, most * 1.4};
    if (!axis.fromZero) {
        const double margin =
            most > least ? most / 20 - least / 20 : std::max(std::abs(most) / 20, 1.0);
        constexpr double widest = 1e249; // QCustomPlot ignores a range beyond 1e250
        return {std::max(least - margin, -widest), std::min(most + margin, widest)};
    }
    return {0, axis.unit == Unit::Count ? most * 1.04 + 0.5 : std::max(most * 1.1, 1e-6)};
}

} // namespace

void setUpAxis(QCPAxis &view, const Axis &axis, const std::vector<double> &values,
               const QPalette &palette, const QFont &font, Medium medium)
{
    const QColor ink = palette.color(QPalette::Text);
    QColor faint = ink;
    faint.setAlpha(36);
    QColor line = ink;
    line.setAlpha(130);

    const bool unitInLabel = axis.unit == Unit::Rate || axis.unit == Unit::Nanoseconds;
    view.setLabel(unitInLabel
                      ? QString("%1 (%2)").arg(axis.label.in(medium), qText(nameOf(axis.unit)))
                      : axis.label.in(medium));
    view.setScaleType(axis.logarithmic ? QCPAxis::stLogarithmic : QCPAxis::stLinear);
    view.setTicker(tickerFor(axis, medium));
    view.setRange(rangeFor(axis, values));
    view.setRangeReversed(!axis.categories.isEmpty() && view.orientation() == Qt::Vertical);
    view.setTickLength(0, axis.categories.isEmpty() ? 4 : 0);
    view.setLabelFont(font);
    view.setTickLabelFont(font);
    view.setLabelColor(ink);
    view.setTickLabelColor(ink);
    view.setBasePen(line);
    view.setTickPen(line);
    view.grid()->setVisible(axis.categories.isEmpty());
    view.grid()->setPen(faint);
    view.grid()->setZeroLinePen(Qt::NoPen);
}

} // namespace clmemlab
