#include "output/picture.h"

#include "output/marks.h"
#include "plots/canvas.h"
#include "text/numbers.h"
#include "text/text.h"

#include <QApplication>
#include <QBuffer>
#include <QPainter>
#include <QPdfWriter>
#include <QPicture>
#include <QSvgGenerator>
#include <QTextTable>
#include <QtMath>

namespace clmemlab {
namespace {

constexpr int pictureWidth = 800;
constexpr int pictureMargin = 20;

constexpr int textWidth = pictureWidth - 2 * pictureMargin;

QFont fontOf(int pixels, bool bold = false)
{
    QFont font = QApplication::font();
    font.setPixelSize(pixels);
    font.setBold(bold);
    return font;
}

void insert(QTextCursor cursor, const Text &text, const QFont &font, const QColor &colour)
{
    QTextCharFormat format;
    format.setFont(fontFor(text.mark(), font));
    format.setForeground(colour);
    cursor.mergeBlockCharFormat(format);
    cursor.insertText(printable(text.inFiles()), format);
}

void insertTable(QTextDocument &document, const Table &table, const QList<Texts> &rows)
{
    QTextTableFormat format;
    format.setBorder(0);
    format.setCellSpacing(0);
    format.setCellPadding(2);
    const QTextTable *grid = QTextCursor(&document).insertTable(
        static_cast<int>(rows.size()), static_cast<int>(table.columns.size()), format);
    for (int row = 0; row < grid->rows(); ++row) {
        for (int column = 0; column < grid->columns(); ++column) {
            QTextTableCell cell = grid->cellAt(row, column);
            QTextTableCellFormat look;
            look.setLeftPadding(5);
            look.setRightPadding(5);
            const QColor marked = groundFor(rows[row].value(column).mark());
            look.setBackground(marked.alpha() > 0 ? marked
                                                  : QColor(row % 2 == 0 ? 0xf0f0f0 : 0xffffff));
            cell.setFormat(look);
            QTextBlockFormat block;
            block.setAlignment(table.numberColumns.contains(column) ? Qt::AlignRight
                                                                    : Qt::AlignLeft);
            cell.firstCursorPosition().setBlockFormat(block);
            insert(cell.firstCursorPosition(), rows[row].value(column), fontOf(11, row == 0),
                   Qt::black);
        }
    }
}

// Records from top to bottom, to be played back on any kind of paper.
class Sheet
{
public:
    explicit Sheet(const Page &page) : m_isCard(page.isCard)
    {
        QTextDocument foot;
        insert(QTextCursor(&foot), shortened(page.source, 3), fontOf(m_isCard ? 12 : 11),
               QColor(0x555555));
        if (m_isCard)
            m_bottom = pictureWidth - pictureMargin - heightOf(foot);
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
            else if (const auto *tiles = std::get_if<Tiles>(&block))
                add(*tiles);
            else if (const auto *code = std::get_if<Code>(&block))
                add(*code);
        }
        m_top = std::min(m_top, m_bottom);
        m_bottom = std::numeric_limits<int>::max();
        place(foot, 0);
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
    // On a card, no one text may crowd out the rest.
    [[nodiscard]] Text shortened(const Text &text, qsizetype share = 1) const
    {
        const qsizetype longest = 700 * share;
        return m_isCard && text.inFiles().size() > longest
                   ? Text(text.inFiles().left(longest) + "…")
                   : text;
    }

    static int heightOf(QTextDocument &document)
    {
        document.setDocumentMargin(0);
        document.setTextWidth(textWidth);
        return qCeil(document.size().height());
    }

    void place(QTextDocument &document, int gap)
    {
        const int height = heightOf(document);
        if (height > m_bottom - m_top)
            return;
        m_painter.save();
        m_painter.translate(pictureMargin, m_top);
        document.drawContents(&m_painter);
        m_painter.restore();
        m_top += height + gap;
    }

    void write(const Text &text, const QFont &font, const QColor &colour, int gap)
    {
        QTextDocument document;
        insert(QTextCursor(&document), shortened(text), font, colour);
        place(document, gap);
    }

    void add(const Table &table)
    {
        constexpr qsizetype mostRows = 60;
        QTextDocument document;
        document.setDefaultFont(fontOf(4)); // of the empty lines round a table
        insertTable(document, table, QList<Texts>(1, table.columns) + table.rows.mid(0, mostRows));
        place(document, 0);
        if (table.rows.size() > mostRows)
            write(Text::tr("%1 more rows are in the CSV.")
                      .arg(QString::number(table.rows.size() - mostRows)),
                  fontOf(11), Qt::darkGray, 0);
        m_top += 10;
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
        write(cardHeading(card), fontOf(13, true), card.fault ? QColor(0xb03a00) : Qt::black, 2);
        write((card.condition + ' ' + card.advice).trimmed(), fontOf(13), Qt::black, 2);
        write(card.evidence.join('\n'), fontOf(11), QColor(0x555555), 10);
    }

    void add(const Code &code)
    {
        QFont font = QFontDatabase::systemFont(QFontDatabase::FixedFont);
        font.setPixelSize(11);
        write(code.text, font, Qt::black, 4);
    }

    void add(const Tiles &tiles)
    {
        if (tiles.list.empty())
            return;
        const auto count = static_cast<int>(tiles.list.size());
        QTextDocument document;
        document.setDefaultFont(fontOf(2));
        QTextTableFormat format;
        format.setBorder(0);
        format.setCellSpacing(4);
        format.setCellPadding(7);
        format.setColumnWidthConstraints(
            QList<QTextLength>(count, QTextLength(QTextLength::PercentageLength, 100.0 / count)));
        const QTextTable *grid = QTextCursor(&document).insertTable(1, count, format);
        for (int column = 0; column < count; ++column) {
            const Tile &tile = tiles.list[static_cast<std::size_t>(column)];
            QTextTableCell cell = grid->cellAt(0, column);
            QTextTableCellFormat look;
            look.setBackground(tile.value.mark() == Mark::Bad ? groundFor(Mark::Bad)
                                                              : QColor(0xf0f3f6));
            cell.setFormat(look);
            insert(cell.lastCursorPosition(), tile.title + QString(QChar::LineSeparator),
                   fontOf(12), QColor(0x444444));
            insert(cell.lastCursorPosition(), tile.value + QString(QChar::LineSeparator),
                   fontOf(16, true), Qt::black);
            insert(cell.lastCursorPosition(), tile.note, fontOf(12), QColor(0x444444));
        }
        place(document, 2);
    }

    void add(const Plot &plot)
    {
        constexpr int leastHeight = 200;
        if (m_bottom - m_top < leastHeight)
            return;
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
        const QSize size(textWidth, std::min(canvas.sizeHint().height(), m_bottom - m_top));
        m_painter.save();
        m_painter.translate(pictureMargin, m_top);
        canvas.drawTo(m_painter, size);
        m_painter.restore();
        m_top += size.height() + 10;
    }

    QPicture m_picture;
    QPainter m_painter;
    bool m_isCard;
    int m_top = pictureMargin;
    int m_bottom = std::numeric_limits<int>::max();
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
