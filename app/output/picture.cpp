#include "output/picture.h"

#include "plots/canvas.h"
#include "report/language.h"
#include "report/text.h"

#include <QApplication>
#include <QBuffer>
#include <QPainter>
#include <QPdfWriter>
#include <QPicture>
#include <QSvgGenerator>
#include <QtMath>
#include <numeric>

namespace clmemlab {
namespace {

constexpr int pictureWidth = 800;
constexpr int pictureMargin = 20;

// Narrow columns get what they need, and the others share the rest and wrap.
std::vector<int> columnWidths(const QList<QStringList> &rows, const QFontMetrics &metrics,
                              int padding)
{
    std::vector<int> widths(static_cast<std::size_t>(rows.first().size()));
    for (const QStringList &row : rows)
        for (std::size_t column = 0; column < widths.size(); ++column)
            widths[column] = std::max(
                widths[column],
                metrics.horizontalAdvance(row.value(static_cast<qsizetype>(column))) + padding);
    for (int most = pictureWidth;
         std::reduce(widths.begin(), widths.end()) > pictureWidth - 2 * pictureMargin; most -= 4)
        for (int &width : widths)
            width = std::min(width, most);
    return widths;
}

// Records from top to bottom, to be played back on any kind of paper.
class Sheet
{
public:
    explicit Sheet(const Page &page)
    {
        const ForFile scope;
        m_painter.begin(&m_picture);
        for (const Block &block : page.blocks) {
            if (const auto *paragraph = std::get_if<Paragraph>(&block))
                add(*paragraph);
            else if (const auto *plot = std::get_if<Plot>(&block))
                add(*plot);
            else if (const auto *card = std::get_if<FindingCard>(&block))
                add(*card);
            else if (const auto *table = std::get_if<Table>(&block))
                add(*table);
        }
        write(page.source, fontOf(11), Qt::darkGray, 0);
        m_painter.end();
    }

    [[nodiscard]] QSize size() const { return {pictureWidth, m_top + pictureMargin}; }
    // A recording is scaled by the ratio of the paper's resolution to this.
    [[nodiscard]] int resolution() const { return m_picture.logicalDpiX(); }

    void playOn(QPaintDevice &paper) const
    {
        QPainter painter(&paper);
        painter.fillRect(QRect({}, size()), Qt::white);
        painter.drawPicture(0, 0, m_picture);
    }

private:
    static QFont fontOf(int pixels, bool bold = false)
    {
        QFont font = QApplication::font();
        font.setPixelSize(pixels);
        font.setBold(bold);
        return font;
    }

    // A word that is longer than the line is broken. Returns the height.
    int writeIn(const QRectF &room, QString text, Qt::Alignment alignment = Qt::AlignLeft)
    {
        text = printable(text);
        QTextOption option(alignment);
        option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
        m_painter.drawText(room, text, option);
        return qCeil(m_painter.boundingRect(room, text, option).height());
    }

    void write(const QString &text, const QFont &font, const QColor &colour, int gap)
    {
        m_painter.setFont(font);
        m_painter.setPen(colour);
        m_top += writeIn(QRectF(pictureMargin, m_top, pictureWidth - 2 * pictureMargin, 1000), text)
                 + gap;
    }

    void add(const Table &table)
    {
        constexpr qsizetype mostRows = 60;
        constexpr int padding = 5;
        const QList<QStringList> rows =
            QList<QStringList>(1, table.columns) + table.rows.mid(0, mostRows);
        const std::vector<int> widths =
            columnWidths(rows, QFontMetrics(fontOf(11, true)), 2 * padding + 2);
        for (const QStringList &row : rows) {
            m_painter.setFont(fontOf(11, &row == &rows.first()));
            m_painter.setPen(Qt::black);
            int left = pictureMargin;
            int height = 0;
            for (qsizetype column = 0; column < row.size(); ++column) {
                const int width = widths[static_cast<std::size_t>(column)];
                height = std::max(
                    height,
                    writeIn(QRectF(left + padding, m_top + 2, width - 2 * padding, 1000),
                            row[column],
                            table.numberColumns.contains(column) ? Qt::AlignRight : Qt::AlignLeft));
                left += width;
            }
            m_top += height + 4;
            m_painter.setPen(&row == &rows.first() ? Qt::gray : QColor(0xe0e0e0));
            m_painter.drawLine(pictureMargin, m_top, left, m_top);
        }
        if (table.rows.size() > mostRows)
            write(Text::tr("%1 more rows are in the CSV.").arg(table.rows.size() - mostRows),
                  fontOf(11), Qt::darkGray, 0);
        m_top += 14;
    }

    void add(const Paragraph &paragraph)
    {
        using enum Paragraph::Tone;
        if (paragraph.tone == Lead || paragraph.tone == Heading)
            write(paragraph.text, fontOf(paragraph.tone == Lead ? 18 : 14, true), Qt::black, 10);
        else if (paragraph.tone == Notice)
            write(paragraph.text, fontOf(13), QColor(0x9a4a00), 10);
        else if (paragraph.tone == Plain)
            write(paragraph.text, fontOf(13), Qt::black, 10);
    }

    void add(const FindingCard &card)
    {
        write(card.title, fontOf(13, true), card.fault ? QColor(0xb03a00) : Qt::black, 2);
        write(card.sentence, fontOf(13), Qt::black, 2);
        write(card.evidence.join('\n'), fontOf(11), QColor(0x555555), 10);
    }

    void add(const Plot &plot)
    {
        m_top += 6;
        write(plot.title, fontOf(14, true), Qt::black, 2);
        write(plot.explanation, fontOf(12), QColor(0x555555), 4);
        QPalette paper;
        paper.setColor(QPalette::Base, Qt::white);
        paper.setColor(QPalette::Text, Qt::black);
        Canvas canvas;
        canvas.setPalette(paper);
        canvas.setFont(fontOf(13));
        canvas.setPlot(plot);
        const QSize size(pictureWidth - 2 * pictureMargin, canvas.sizeHint().height());
        m_painter.save();
        m_painter.translate(pictureMargin, m_top);
        canvas.drawTo(m_painter, size);
        m_painter.restore();
        m_top += size.height() + 10;
    }

    QPicture m_picture;
    QPainter m_painter;
    int m_top = pictureMargin;
};

QByteArray bytesWrittenBy(const auto &write)
{
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    write(buffer);
    return buffer.data();
}

} // namespace

QImage toImage(const Page &page)
{
    const Sheet sheet(page);
    QImage image(sheet.size() * 2, QImage::Format_RGB32);
    image.setDevicePixelRatio(2);
    sheet.playOn(image);
    return image;
}

QByteArray toPng(const Page &page)
{
    return bytesWrittenBy([&](QBuffer &buffer) {
        constexpr int quickCompression = 75;
        toImage(page).save(&buffer, "PNG", quickCompression);
    });
}

QByteArray toSvg(const Page &page)
{
    const QByteArray document = bytesWrittenBy([&](QBuffer &buffer) {
        const Sheet sheet(page);
        QSvgGenerator svg;
        svg.setOutputDevice(&buffer);
        svg.setResolution(sheet.resolution());
        svg.setSize(sheet.size());
        svg.setViewBox(QRect({}, sheet.size()));
        svg.setTitle("clmemlab");
        sheet.playOn(svg);
    });
    // Qt escapes markup, but not the control characters that XML forbids.
    return printable(QString::fromUtf8(document)).toUtf8();
}

QByteArray toPdf(const Page &page)
{
    return bytesWrittenBy([&](QBuffer &buffer) {
        const Sheet sheet(page);
        QPdfWriter pdf(&buffer);
        pdf.setCreator("clmemlab");
        pdf.setResolution(sheet.resolution());
        pdf.setPageSize(QPageSize(QSizeF(sheet.size()) / sheet.resolution(), QPageSize::Inch, {},
                                  QPageSize::ExactMatch));
        pdf.setPageMargins({});
        sheet.playOn(pdf);
    });
}

} // namespace clmemlab
