#include "inspect/queries.h"

#include "text/sizes.h"

#include <QRegularExpression>
#include <cmath>

namespace clmemlab {
namespace {

Result<Query> intervalOf(const QString &from, const QString &to, Element element)
{
    const Scalar scalar = element.scalar;
    auto least = parseScalar(from, scalar);
    auto most = parseScalar(to, scalar);
    if (!least || !most)
        return failure((least ? most : least).error());
    // There are two zeros.
    if (isFloat(scalar) && numberOf(scalar, *least) == 0)
        least = signBit(scalar);
    if (isFloat(scalar) && numberOf(scalar, *most) == 0)
        most = 0;
    if (orderKey(scalar, *least) > orderKey(scalar, *most)
        || std::isunordered(numberOf(scalar, *least), numberOf(scalar, *most)))
        return failure(Text::tr("No value lies from %1 to %2.").arg(from.trimmed(), to.trimmed()));
    return Interval{element, *least, *most};
}

Result<Query> needleOf(const Data &bytes)
{
    if (bytes.size() > longestNeedle.count)
        return failure(Text::tr("A search is for at most %1.").arg(sizeText(longestNeedle)));
    return Needle{bytes};
}

Result<Bytes> elementPlace(const QStringList &indices, const ArrayView &array)
{
    const Shape shape = indices.size() == 1 && array.shape.size() != 1
                            ? Shape{largestSize / array.elementSize}
                            : array.shape;
    if (std::ssize(shape) != indices.size())
        return failure(
            Text::tr("Give a shape with a length for each index, as in [3,2,1] in 64x64x64."));
    std::uint64_t element = 0;
    for (std::size_t axis = 0; axis < shape.size(); ++axis) {
        const QString typed = indices[static_cast<qsizetype>(axis)].trimmed();
        const auto index = parseSize(typed);
        if (!index || index->count >= shape[axis])
            return failure(Text::tr("“%1” is not an index from 0 to %2.")
                               .arg(typed, QString::number(shape[axis] - 1)));
        element = element * shape[axis] + index->count;
    }
    return array.origin + array.elementSize * std::min(element, largestSize / array.elementSize);
}

} // namespace

Result<Filling> parseFilling(const QString &typed, ValueType type)
{
    const QString word = plainSpelling(typed);
    if (word == "pattern")
        return Pattern{};
    if (word == "zeros" || word == "zero")
        return Constant{{0}};
    if (word == "ramp")
        return Ramp{type.element};
    auto bytes = parseValues(typed, type.element);
    if (!bytes)
        return failure(bytes.error() + ' '
                       + Text::tr("A fill is pattern, zeros, ramp or a constant."));
    if (type.width == 3 && bytes->size() == sizeOf(type.element.scalar).count * 3)
        bytes->resize(type.size().count);
    if (repeatPeriod.count % bytes->size() != 0)
        return failure(Text::tr("A constant has 1, 2, 4, 8 or 16 values."));
    return Constant{*bytes};
}

Result<Query> parseQuery(const QString &typed, Element element)
{
    static const QRegularExpression bytes(R"(^\s*(?:hex\b(.*)|(["“„'].*))$)",
                                          QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression range(R"(^(.+?)(?:\.{2,3}| to | – )(.+)$)");
    const Scalar scalar = element.scalar;
    const QString text = plainSpelling(typed);
    if (text == "mismatch")
        return Pattern{};
    if (const auto match = bytes.match(typed); match.hasMatch())
        return parseBytes(match.captured(1) + match.captured(2)).and_then(needleOf);
    if (text.endsWith("nan") || text == "inf" || text == "infinity") {
        if (!isFloat(scalar))
            return failure(Text::tr("Only a floating-point type has NaN and infinity."));
        const Bits infinity = infinityBits(scalar);
        return text.endsWith("nan") ? Interval{element, infinity + 1, signBit(scalar) - 1, true}
                                    : Interval{element, infinity, infinity, true};
    }
    const auto match = range.match(text);
    return match.hasMatch() ? intervalOf(match.captured(1), match.captured(2), element)
                            : intervalOf(typed, typed, element);
}

Result<Bytes> parsePlace(const QString &typed, Bytes cursor, ArrayView &array)
{
    static const QRegularExpression element(R"(^\[(.*)\] ?(?:(?:in|of) ?(.+))?$)");
    const QString text = plainSpelling(typed);
    if (const auto match = element.match(QString(text).replace("][", ",")); match.hasMatch()) {
        if (!match.captured(2).isEmpty()) {
            const auto shape = parseShape(match.captured(2));
            if (!shape)
                return failure(shape.error());
            array.shape = *shape;
        }
        return elementPlace(match.captured(1).split(','), array);
    }
    if (text.startsWith('+') || text.startsWith('-'))
        return parseSize(text.mid(1)).map([&](Bytes step) {
            return text.startsWith('+') ? cursor + step : cursor - step;
        });
    return parseSize(typed);
}

QString indexText(Bytes offset, const ArrayView &array)
{
    std::uint64_t rest = (offset - array.origin) / array.elementSize;
    QStringList indices;
    for (std::size_t axis = array.shape.size(); axis > 0; --axis) {
        indices.prepend(QString::number(rest % array.shape[axis - 1]));
        rest /= array.shape[axis - 1];
    }
    if (array.shape.empty())
        indices << QString::number(std::exchange(rest, 0));
    return offset < array.origin || rest > 0 ? QString() : '[' + indices.join(',') + ']';
}

} // namespace clmemlab
