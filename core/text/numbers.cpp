#include "text/numbers.h"

#include <QRegularExpression>

#include <cmath>

namespace clmemlab {
namespace {

Text withLocalPoint(const QString &number)
{
    return {number, QString(number).replace('.', numberLocale().decimalPoint())};
}

} // namespace

QLocale numberLocale(Medium medium)
{
    // Digits stay as they are, because sizes and offsets are typed back.
    const bool hasComma = medium == Medium::Screen && QLocale().decimalPoint() == ",";
    QLocale locale = hasComma ? QLocale(QLocale::German) : QLocale::c();
    locale.setNumberOptions(QLocale::OmitGroupSeparator);
    return locale;
}

QString withDecimalPoint(QString typed)
{
    static const QRegularExpression local(R"(\d,\d|(?<![\d.])[1-9]\d{0,2}\.\d{3}(?!\d))");
    static const QRegularExpression english(R"(\d,\d{3},\d)");
    if (numberLocale().decimalPoint() != "," || !typed.contains(local) || typed.contains(english))
        return typed;
    for (QChar &character : typed) {
        if (character == ',')
            character = u'.';
        else if (character == '.')
            character = u',';
    }
    return typed;
}

Text sizeText(Bytes size)
{
    static constexpr std::array units{"B", "KiB", "MiB", "GiB", "TiB", "PiB"};
    std::size_t level = 0;
    Bytes unit = 1_B;
    for (; level + 1 < units.size() && size >= unit * 1024; ++level)
        unit = unit * 1024;
    QString number = QString::number(size / unit);
    if (size % unit != 0_B)
        number += '.' + QString::number((size % unit) * 100 / unit).rightJustified(2, '0');
    if (size % unit == unit / 2 && level > 0)
        number.chop(1);
    return withLocalPoint(number + ' ' + units.at(level)).standingFor(size.real());
}

Text exactSizeText(Bytes size)
{
    return size < 1_KiB ? sizeText(size)
                        : Text("%1 (%2 B)").arg(sizeText(size), QString::number(size.count));
}

Text roundOrExactText(Bytes size)
{
    for (const auto &[unit, name] : {std::pair{1_GiB, " GiB"}, {1_MiB, " MiB"}, {1_KiB, " KiB"}})
        if (size >= unit && size % unit == 0_B && size < unit * 1024 * 1024)
            return QString::number(size / unit) + name;
    return QString::number(size.count) + " B";
}

Text numberText(double number)
{
    const double size = std::abs(number);
    if (size > 0 && size < 1)
        return withLocalPoint(QString::number(number, 'g', 2)).standingFor(number);
    const int decimals = size >= 100 || size == 0 ? 0 : size >= 10 ? 1 : 2;
    return withLocalPoint(QString::number(number, 'f', decimals)).standingFor(number);
}

Text quantityText(double value, Unit unit)
{
    switch (unit) {
    case Unit::Bytes: return sizeText(wholeBytes(value));
    case Unit::Count: return QString::number(value, 'f', 0);
    case Unit::Ratio: return numberText(value) + "×";
    default: return numberText(value) + ' ' + qText(nameOf(unit));
    }
}

Text percentText(double share)
{
    return std::isfinite(share)
               ? withLocalPoint(QString::number(share * 100, 'f', 1) + " %").standingFor(share)
               : Text("–");
}

QString hexText(const Data &bytes)
{
    return QByteArray::fromRawData(reinterpret_cast<const char *>(bytes.data()), std::ssize(bytes))
        .toHex(' ');
}

} // namespace clmemlab
