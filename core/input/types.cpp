#include "input/types.h"

#include "input/sizes.h"

#include <QMap>
#include <QRegularExpression>

namespace clmemlab {

std::optional<ValueType> typeNamed(QString name)
{
    static const QMap<QString, QString> aliases{
        {"int8_t", "char"},   {"uint8_t", "uchar"},  {"int16_t", "short"}, {"uint16_t", "ushort"},
        {"int32_t", "int"},   {"uint32_t", "uint"},  {"int64_t", "long"},  {"uint64_t", "ulong"},
        {"int32", "int"},     {"uint32", "uint"},    {"int64", "long"},    {"uint64", "ulong"},
        {"float32", "float"}, {"float64", "double"}, {"bf16", "bfloat16"}, {"byte", "uchar"}};
    name = aliases.value(name, name.startsWith("cl_") ? name.mid(3) : name);
    for (const Scalar scalar : allOf<Scalar>())
        for (const std::uint32_t width : vectorWidths)
            if (const ValueType type{{scalar}, width}; typeName(type) == name)
                return type;
    return std::nullopt;
}

Result<ValueType> parseType(const QString &typed)
{
    if (const auto type = typeNamed(typed.simplified().toLower().replace("unsigned ", "u")))
        return *type;
    QStringList known;
    for (const Scalar scalar : allOf<Scalar>())
        known << qText(nameOf(scalar));
    return failure(Text::tr("“%1” is not one of %2, or a vector such as float4.")
                       .arg(typed.left(100), known.join(", ")));
}

QString typeName(ValueType type)
{
    const QString scalar = qText(nameOf(type.element.scalar));
    return type.width == 1
               ? scalar
               : scalar + (scalar.back().isDigit() ? "x" : "") + QString::number(type.width);
}

Result<Shape> parseShape(const QString &typed)
{
    constexpr std::size_t mostAxes = 8;
    static const QRegularExpression cube(R"(^(\d+) ?(?:\^|\*\*) ?([2-8])$)");
    static const QRegularExpression times(R"( ?(?:[x×]|(?<!\*)\*(?!\*)) ?)");
    static const QRegularExpression brackets(R"(^[(\[](.*?),? ?[)\]]$)");
    QString text = plainSpelling(typed.left(200));
    if (const auto tuple = brackets.match(text); tuple.hasMatch())
        text = tuple.captured(1).replace(',', 'x');
    QStringList axes = text.split(times);
    if (const auto power = cube.match(text); power.hasMatch())
        axes = QStringList(power.captured(2).toInt(), power.captured(1));

    const auto wrong = [&](const QString &why) {
        return failure(Text::tr("“%1” is not a shape: %2.").arg(typed.left(100), why));
    };
    Shape shape;
    double elements = 1;
    for (const QString &axis : std::as_const(axes)) {
        const auto length = parseSize(axis);
        if (!length || *length == 0_B || axes.size() > qsizetype{mostAxes})
            return wrong(Text::tr("write up to 8 lengths from 1, like 1024x1024x512 or 1024^3"));
        shape.push_back(length->count);
        elements *= length->real();
    }
    if (elements > largestSize.real())
        return wrong(Text::tr("it is larger than %1").arg(sizeText(largestSize)));
    return shape;
}

Result<Volume> parseVolume(const QString &typed)
{
    static const QRegularExpression parts(R"(^(.*\S)\s*(?::\s*|\s)([a-z][a-z_ ]{2,}\w*)$)");
    const auto match = parts.match(plainSpelling(typed.left(200)));
    const auto size = parseSize(typed);
    if (size)
        return *size > 0_B ? Result<Volume>(Volume{.shape = {size->count}})
                           : failure(Text::tr("It is zero."));
    if (!match.hasMatch())
        return failure(parseShape(typed)
                           ? Text::tr("Give the type too, as in %1:float.").arg(typed.trimmed())
                           : size.error() + ' ' + Text::tr("A shape is like 1024x1024x512:float."));
    return parseType(match.captured(2)).and_then([&](ValueType type) {
        return parseShape(match.captured(1).remove(':'))
            .and_then([&](const Shape &shape) -> Result<Volume> {
                Volume volume{shape, type.size(), typeName(type).toStdString()};
                if (volume.size() > largestSize)
                    return failure(Text::tr("It is larger than %1.").arg(sizeText(largestSize)));
                return volume;
            });
    });
}

} // namespace clmemlab
