#include "report/page.h"

#include "model/overloaded.h"
#include "text/numbers.h"

#include <QRegularExpression>

namespace clmemlab {
namespace {

QString wrapped(const QString &text, const QString &indent = {})
{
    constexpr qsizetype width = 100;
    QString result;
    for (const QString &paragraph : text.split('\n')) {
        QString line;
        for (const QString &word : paragraph.split(' ')) {
            if (!line.isEmpty() && indent.size() + line.size() + word.size() >= width)
                result += indent + std::exchange(line, {}) + '\n';
            line += line.isEmpty() ? word : ' ' + word;
        }
        result += indent + line + '\n';
    }
    return result;
}

QString aligned(const Table &table)
{
    QList<QStringList> rows{table.columns.in(Medium::Screen)};
    for (const Texts &row : table.rows)
        rows << row.in(Medium::Screen);
    QList<qsizetype> widths(table.columns.size());
    for (const QStringList &row : rows)
        for (qsizetype column = 0; column < row.size(); ++column)
            widths[column] = std::max(widths[column], row[column].size());

    QString result;
    for (QStringList row : rows) {
        for (qsizetype column = 0; column < row.size(); ++column) {
            const QString cell = row[column].simplified();
            row[column] = table.numberColumns.contains(column) ? cell.rightJustified(widths[column])
                                                               : cell.leftJustified(widths[column]);
        }
        static const QRegularExpression trailing(" +$");
        result += row.join("  ").remove(trailing) + '\n';
    }
    return result;
}

QString cardText(const FindingCard &card)
{
    return wrapped(cardHeading(card).onScreen())
           + wrapped(linesOf(card).join('\n').onScreen(), "  ");
}

} // namespace

void Page::show(Plot plot)
{
    std::erase_if(plot.series, [](const Series &series) { return series.points.empty(); });
    const auto hasDisturbed = [](const Series &series) {
        return std::ranges::any_of(series.points, &Point::disturbed);
    };
    if (plot.shape == Plot::Shape::Curves && std::ranges::any_of(plot.series, hasDisturbed))
        plot.explanation += ' ' + Text::tr("Hollow points were disturbed, and may not repeat.");
    if (!plot.series.empty())
        blocks.emplace_back(std::move(plot));
}

void Page::show(Table table)
{
    if (!table.rows.isEmpty())
        blocks.emplace_back(std::move(table));
}

Text Page::offer(const Text &label, const Texts &options, const Text &wanted)
{
    Text chosen = options.contains(wanted) ? wanted : options.value(0);
    if (!options.isEmpty())
        blocks.emplace_back(Choice{label, options, chosen});
    return chosen;
}

Text cardHeading(const FindingCard &card)
{
    return (card.fault ? Text::tr("Fault: %1") : Text::tr("Note: %1")).arg(card.title);
}

Texts linesOf(const FindingCard &card)
{
    Texts lines = Texts{card.condition, card.advice} + card.evidence;
    lines.removeAll(Text());
    return lines;
}

QString toPlainText(const Page &page)
{
    QStringList parts;
    for (const Block &block : page.blocks)
        std::visit(Overloaded{[&](const Paragraph &paragraph) {
                                  parts << wrapped(paragraph.text.onScreen());
                              },
                              [&](const Table &table) { parts << aligned(table); },
                              [&](const FindingCard &card) { parts << cardText(card); },
                              [&](const Offer &offer) { parts << "    " + offer.command + '\n'; },
                              [&](const Code &code) { parts << code.text; }, [](const auto &) {}},
                   block);
    return printable(parts.join('\n'));
}

} // namespace clmemlab
