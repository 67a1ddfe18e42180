#include "inspect/wording.h"

#include "inspect/values.h"
#include "report/formats/csv.h"

#include <numeric>

namespace clmemlab {
namespace {

// Values if the listing has them, and otherwise bytes.
bool isInCsv(const Listing &listing, const Field &field)
{
    return field.pane == listing.fields.front().pane;
}

} // namespace

QString placeText(Bytes offset)
{
    return QString("0x%1 (%2)")
        .arg(QString::number(offset.count, 16), QString::number(offset.count));
}

QString rowText(const Listing &listing, Source &source, std::uint64_t row)
{
    QString line;
    for (const Entry &entry : entriesOf(listing, source, row))
        line = line.leftJustified(std::max<qsizetype>(
                   columnOf(entry), line.size() + (entry.field->pane == Pane::Text ? 0 : 1)))
               + entry.text;
    return listing.offsetText(listing.rangeOf(row).offset) + line + '\n';
}

QString headingText(const Listing &listing)
{
    return QString("offset").leftJustified(listing.offsetText(0_B).size()) + headingOf(listing)
           + '\n';
}

QString csvHeading(const Listing &listing)
{
    QStringList names;
    for (const Field &field : listing.fields)
        if (isInCsv(listing, field))
            names << (field.member.name.startsWith('+') ? 's' + QString::number(names.size(), 16)
                                                        : csvText(field.member.name));
    const bool isPlain = names == QStringList{"s0"} || names == QStringList{"0"};
    return "offset," + (isPlain ? "value" : names.join(',')) + "\r\n";
}

QString csvLine(const Listing &listing, Source &source, std::uint64_t row)
{
    QStringList cells;
    for (const Entry &entry : entriesOf(listing, source, row)) {
        const Field &field = *entry.field;
        if (isInCsv(listing, field))
            cells << (field.pane == Pane::Hex                    ? "0x" + entry.text
                      : field.member.kind == Member::Kind::Value ? entry.text
                                                                 : csvText(entry.text));
    }
    const auto columns = std::ranges::count_if(
        listing.fields, [&](const Field &field) { return isInCsv(listing, field); });
    if (cells.isEmpty())
        return {};
    cells.resize(columns); // the last row may be cut short
    return QString::number(listing.rangeOf(row).offset.count) + ',' + cells.join(',') + "\r\n";
}

QString paneText(Listing listing, Source &source, Range range, Pane pane)
{
    listing.extent = range;
    QStringList lines;
    for (std::uint64_t row = listing.rowOf(range.offset); row <= listing.lastRow(); ++row) {
        QStringList words;
        for (const Entry &entry : entriesOf(listing, source, row))
            if (entry.field->pane == pane)
                words << entry.text;
        lines << words.join(pane == Pane::Values ? "\t" : pane == Pane::Text ? "" : " ");
    }
    lines.removeAll(QString());
    return lines.join(pane == Pane::Text ? "" : "\n");
}

Text figuresText(const std::vector<Figures> &cells, Scalar scalar)
{
    const Figures all = std::accumulate(cells.begin(), cells.end(), Figures{}, merged);
    Texts parts{
        Text::tr("%1 values of type %2")
            .arg(QString::number(all.finite + all.nans + all.infinities), qText(nameOf(scalar)))};
    if (all.finite > 0)
        parts << Text::tr("minimum %1").arg(scalarText(scalar, bitsOfKey(scalar, all.leastKey)))
              << Text::tr("maximum %1").arg(scalarText(scalar, bitsOfKey(scalar, all.mostKey)))
              << (all.mean ? Text::tr("mean %1").arg(QString::number(*all.mean, 'g', 9))
                           : Text::tr("no mean, as the device has no double precision"));
    if (isFloat(scalar))
        parts << Text::tr("%1 NaN and %2 infinite, which the other figures leave out")
                     .arg(QString::number(all.nans), QString::number(all.infinities));
    return parts.join("; ") + '.';
}

Plot valuePlot(const Summarise &request, const std::vector<Figures> &cells)
{
    const Scalar scalar = request.element.scalar;
    const std::uint64_t each = request.cell / sizeOf(scalar);
    Series values{qText(nameOf(scalar))};
    for (std::size_t index = 0; index < cells.size(); ++index) {
        const Figures &cell = cells[index];
        if (cell.finite == 0)
            continue;
        const Bits least = bitsOfKey(scalar, cell.leastKey);
        const Bits most = bitsOfKey(scalar, cell.mostKey);
        const Text span =
            each == 1
                ? scalarText(scalar, least)
                : Text::tr("%1 to %2").arg(scalarText(scalar, least), scalarText(scalar, most));
        values.points.push_back(
            {.x = static_cast<double>(index * each),
             .y =
                 cell.mean.value_or(std::midpoint(numberOf(scalar, least), numberOf(scalar, most))),
             .low = numberOf(scalar, least),
             .high = numberOf(scalar, most),
             .hover = placeText(request.range.offset + request.cell * index) + '\n' + span});
    }
    return {.shape = Plot::Shape::Trace,
            .title = Text::tr("Values from offset %1").arg(placeText(request.range.offset)),
            .explanation = each == 1
                               ? Text::tr("NaNs and infinities are left out.")
                               : Text::tr("Each point is the mean of %1 values, and its whiskers "
                                          "are their extremes. NaNs and infinities are left out.")
                                     .arg(QString::number(each)),
            .x = {Text::tr("Element"), Unit::Count},
            .y = {.label = Text::tr("Value"), .unit = Unit::Ratio, .fromZero = false},
            .series = {values}};
}

} // namespace clmemlab
