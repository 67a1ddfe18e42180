#include "inspector/strip.h"

#include "inspect/wording.h"
#include "pages/labels.h"

#include <QMouseEvent>
#include <QPainter>
#include <QToolTip>

namespace clmemlab {
namespace {

QString textureText(Texture texture)
{
    switch (texture) {
    case Texture::Unknown: break;
    case Texture::Zero: return Strip::tr("zero");
    case Texture::Intact: return Strip::tr("intact pattern");
    case Texture::Other: return Strip::tr("other");
    case Texture::Nan: return Strip::tr("has NaN");
    }
    return Strip::tr("not looked at yet");
}

} // namespace

Strip::Strip(LiveRegion &region, std::vector<Landmark> landmarks, QWidget *parent)
    : QWidget(parent), m_region(&region), m_landmarks(std::move(landmarks))
{
    setFixedHeight(fontMetrics().height() * 5 / 2);
    setMouseTracking(true);
    setCursor(Qt::PointingHandCursor);
    setAccessibleName(tr("Overview of the region"));
    setSubject({0_B, region.size()}, {Scalar::Float});
}

void Strip::setSubject(Range range, Element element)
{
    if (m_outline && m_outline->range() == range && m_outline->element() == element)
        return;
    m_outline = std::make_unique<Outline>(*m_region, range, element);
    connect(m_outline.get(), &Outline::changed, this, qOverload<>(&QWidget::update));
    update();
}

void Strip::setShown(Range range)
{
    m_shown = range;
    update();
}

double Strip::xOf(Bytes offset) const
{
    const Range range = m_outline->range();
    return std::min((offset - range.offset).real() / range.size.real(), 1.0) * width();
}

Bytes Strip::cellAt(double x) const
{
    const Range range = m_outline->range();
    return range.offset
           + roundDown(std::min(wholeBytes(x / width() * range.size.real()), range.size - 1_B),
                       m_outline->cell());
}

// Each has a height of its own as well as a colour.
void Strip::drawTexture(QPainter &painter, const QRectF &box, Texture texture)
{
    const std::array<std::pair<QColor, double>, 5> looks{{{Qt::transparent, 0},
                                                          {0x8c8c8cU, 0.15},
                                                          {0x009e73U, 0.45},
                                                          {noteColour, 0.75},
                                                          {faultColour, 1}}};
    const auto &[colour, share] = looks.at(static_cast<std::size_t>(texture));
    painter.fillRect(box.adjusted(0, box.height() * (1 - share), 0, 0), colour);
}

void Strip::drawLegend(QPainter &painter) const
{
    const int line = fontMetrics().height();
    const Range range = m_outline->range();
    painter.drawText(
        rect(), Qt::AlignRight | Qt::AlignBottom,
        tr("%1 from %2").arg(sizeText(range.size).onScreen(), sizeText(range.offset).onScreen()));
    int x = 0;
    for (const Texture texture : {Texture::Zero, Texture::Intact, Texture::Other, Texture::Nan}) {
        drawTexture(painter, QRectF(x, height() - line + 2, line - 4, line - 5), texture);
        painter.drawText(rect().adjusted(x + line, 0, 0, 0), Qt::AlignBottom, textureText(texture));
        x += 2 * line + fontMetrics().horizontalAdvance(textureText(texture));
    }
}

void Strip::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    const double bar = height() - fontMetrics().height() - 2;
    painter.fillRect(QRectF(0, 0, width(), bar), palette().base());
    Bytes at = m_outline->range().offset;
    for (const Texture texture : m_outline->textures()) {
        drawTexture(
            painter,
            QRectF(QPointF(qFloor(xOf(at)), 0), QPointF(qCeil(xOf(at + m_outline->cell())), bar)),
            texture);
        at += m_outline->cell();
    }
    drawLegend(painter);
    for (const auto &[offset, label] : m_landmarks) {
        if (overlapOf(m_outline->range(), {offset, 1_B}).size == 0_B)
            continue;
        painter.setPen(QPen(palette().color(QPalette::Text), 1, Qt::DashLine));
        painter.drawLine(QLineF(xOf(offset), 0, xOf(offset), bar));
        if (xOf(m_outline->range().offset + 2_GiB) > fontMetrics().horizontalAdvance("2^31  ")
            || offset > 2_GiB)
            painter.drawText(QRectF(xOf(offset) + 3, 0, width(), bar), Qt::AlignTop, label);
    }
    painter.setPen(QPen(palette().color(QPalette::Text), 2));
    painter.drawRect(
        QRectF(QPointF(xOf(m_shown.offset) - 1, 1), QPointF(xOf(m_shown.end()) + 1, bar - 1)));
}

void Strip::mousePressEvent(QMouseEvent *event)
{
    emit picked(cellAt(event->position().x()));
}

void Strip::mouseMoveEvent(QMouseEvent *event)
{
    const Bytes cell = cellAt(event->position().x());
    const Texture texture =
        m_outline->textures().at((cell - m_outline->range().offset) / m_outline->cell());
    QToolTip::showText(event->globalPosition().toPoint(),
                       tr("%1 from %2").arg(sizeText(m_outline->cell()).onScreen(), placeText(cell))
                           + ": " + textureText(texture),
                       this);
}

} // namespace clmemlab
