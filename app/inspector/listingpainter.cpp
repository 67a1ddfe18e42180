#include "inspector/listingpainter.h"

#include "pages/labels.h"

#include <QFontDatabase>
#include <QPainter>

namespace clmemlab {

std::vector<Landmark> landmarksOf(std::optional<Bytes> reportedMaximum)
{
    std::vector<Landmark> landmarks{{2_GiB, "2^31"}, {4_GiB, "2^32"}};
    if (!reportedMaximum)
        return landmarks;
    const QString label = Text::tr("reported maximum").onScreen();
    if (const auto same = std::ranges::find(landmarks, reportedMaximum, &Landmark::offset);
        same != landmarks.end())
        same->label += ", " + label;
    else
        landmarks.push_back({*reportedMaximum, label});
    return landmarks;
}

QFont listingFont()
{
    QFont font = QFontDatabase::systemFont(QFontDatabase::FixedFont);
    font.setStyleHint(QFont::Monospace);
    font.setKerning(false);
    return font;
}

ListingPainter::ListingPainter(const Listing &listing, const QFont &font, QPalette palette)
    : m_listing(&listing), m_font(font), m_palette(std::move(palette)),
      m_advance(QFontMetricsF(font).horizontalAdvance(QString(64, '0')) / 64),
      m_lineHeight(QFontMetrics(font).height() + 3),
      m_offsetColumns(static_cast<int>(listing.offsetText(0_B).size()) + 1)
{}

QRectF ListingPainter::boxOf(const Field &field, int line) const
{
    const double margin = field.pane == Pane::Text ? 0 : m_advance / 2;
    return {xOf(field.column) - margin, static_cast<double>(line * m_lineHeight),
            field.width * m_advance + 2 * margin, static_cast<double>(m_lineHeight)};
}

QColor ListingPainter::inkOf(Entry::Style style) const
{
    const bool dark = m_palette.color(QPalette::Base).lightness() < 128;
    QColor ink = m_palette.color(QPalette::Text);
    switch (style) {
    case Entry::Style::Plain: break;
    case Entry::Style::Faint: ink.setAlpha(140); break;
    case Entry::Style::Unusual: return dark ? 0xf0a8e0U : 0x9c1f7fU;
    case Entry::Style::Wrong: return dark ? 0xff9d5cU : 0xb83c00U;
    case Entry::Style::Link: return dark ? 0x6cb8f0U : noteColour;
    }
    return ink;
}

void ListingPainter::write(QPainter &painter, int line, int column, const QString &text,
                           Entry::Style style) const
{
    QFont font = m_font;
    font.setBold(style == Entry::Style::Unusual || style == Entry::Style::Wrong);
    painter.setFont(font);
    painter.setPen(inkOf(style));
    painter.drawText(QPointF(xOf(column), line * m_lineHeight + QFontMetrics(m_font).ascent() + 1),
                     text);
}

void ListingPainter::drawHeading(QPainter &painter, double width) const
{
    painter.fillRect(QRectF(0, 0, width, m_lineHeight), m_palette.alternateBase());
    write(painter, 0, 0, headingOf(*m_listing), Entry::Style::Faint);
}

// One call for each style in the row: a call for each entry would take most of a frame.
void ListingPainter::drawRow(QPainter &painter, int line, std::uint64_t row,
                             const std::vector<Entry> &entries) const
{
    write(painter, line, 1 - m_offsetColumns, m_listing->offsetText(m_listing->rangeOf(row).offset),
          Entry::Style::Faint);
    const int first = entries.empty() ? 0 : entries.front().field->column;
    std::map<Entry::Style, QString> lines;
    for (const Entry &entry : entries) {
        const int width = entry.field->width;
        QString &text = lines[entry.style];
        text.resize(columnOf(entry) - first, ' ');
        text += entry.text.size() > width ? entry.text.left(width - 1) + u'…' : entry.text;
        if (entry.changed) {
            const QRectF box = boxOf(*entry.field, line);
            painter.fillRect(box, QColor::fromRgba(noticeColour | 0x50000000U));
            painter.fillRect(box.adjusted(0, box.height() - 2, 0, 0), QColor(noticeColour));
        }
    }
    for (const auto &[style, text] : lines)
        write(painter, line, first, text, style);
}

void ListingPainter::drawLandmark(QPainter &painter, int line, const QString &label,
                                  double right) const
{
    const double y = line * m_lineHeight;
    painter.setPen(QPen(inkOf(Entry::Style::Wrong), 1, Qt::DashLine));
    painter.drawLine(QLineF(0, y, right, y));
    const QRectF box(right - static_cast<double>(label.size() + 1) * m_advance, y + 1,
                     static_cast<double>(label.size() + 1) * m_advance, m_lineHeight - 1);
    painter.fillRect(box, m_palette.alternateBase());
    painter.setFont(m_font);
    painter.drawText(box, Qt::AlignCenter, label);
}

QImage listingPicture(const Listing &listing, Source &source, const QStringList &caption,
                      const std::vector<Landmark> &landmarks)
{
    constexpr int margin = 12;
    QFont font = listingFont();
    font.setPixelSize(13);
    QPalette paper(Qt::white);
    paper.setColor(QPalette::AlternateBase, 0xf0f0f0U);
    const ListingPainter pen(listing, font, paper);

    const std::uint64_t first = listing.rowOf(listing.extent.offset);
    const auto lineOf = [&](std::uint64_t row) { return static_cast<int>(row - first) + 1; };
    const int width = std::max(qCeil(pen.width()) + 10 * pen.lineHeight(), 800);
    const QRect room(margin, margin, width - 2 * margin, 1000);
    const int top =
        QFontMetrics(font).boundingRect(room, Qt::TextWordWrap, caption.join('\n')).bottom()
        + margin;

    QImage image(QSize(width, top + (lineOf(listing.lastRow()) + 1) * pen.lineHeight() + margin)
                     * 2,
                 QImage::Format_RGB32);
    image.setDevicePixelRatio(2);
    image.fill(Qt::white);
    QPainter painter(&image);
    painter.setFont(font);
    painter.drawText(room, Qt::TextWordWrap, caption.join('\n'));
    painter.translate(0, top);
    pen.drawHeading(painter, width);
    for (std::uint64_t row = first; row <= listing.lastRow(); ++row)
        pen.drawRow(painter, lineOf(row), row, entriesOf(listing, source, row));
    for (const Landmark &landmark : landmarks)
        if (overlapOf(listing.extent, {landmark.offset, 1_B}).size > 0_B)
            pen.drawLandmark(painter, lineOf(listing.rowOf(landmark.offset)), landmark.label,
                             width);
    return image;
}

} // namespace clmemlab
