#include "report/text.h"
#include "report/language.h"

#include <cmath>

namespace clmemlab {

QString sizeText(Bytes size)
{
    static constexpr std::array units{"B", "KiB", "MiB", "GiB", "TiB", "PiB"};
    std::size_t level = 0;
    Bytes unit = 1_B;
    for (; level + 1 < units.size() && size >= unit * 1024; ++level)
        unit = unit * 1024;
    QString number = QString::number(size / unit);
    if (size % unit != 0_B)
        number += numberLocale().decimalPoint()
                  + QString::number((size % unit) * 100 / unit).rightJustified(2, '0');
    if (size % unit == unit / 2 && level > 0)
        number.chop(1);
    return number + ' ' + units.at(level);
}

QString exactSizeText(Bytes size)
{
    return size < 1_KiB ? sizeText(size)
                        : QString("%1 (%2 B)").arg(sizeText(size), QString::number(size.count));
}

QString numberText(double number)
{
    const double size = std::abs(number);
    if (size > 0 && size < 1)
        return numberLocale().toString(number, 'g', 2);
    return numberLocale().toString(number, 'f', size >= 100 || size == 0 ? 0 : size >= 10 ? 1 : 2);
}

QString quantityText(double value, Unit unit)
{
    switch (unit) {
    case Unit::Bytes: return sizeText(wholeBytes(value));
    case Unit::Count: return QString::number(value, 'f', 0);
    case Unit::Ratio: return numberText(value) + "×";
    default: return numberText(value) + ' ' + qText(nameOf(unit));
    }
}

QString percentText(double share)
{
    return std::isfinite(share) ? numberLocale().toString(share * 100, 'f', 1) + " %" : "–";
}

QString hexText(const Data &bytes)
{
    return QByteArray::fromRawData(reinterpret_cast<const char *>(bytes.data()), std::ssize(bytes))
        .toHex(' ');
}

} // namespace clmemlab
