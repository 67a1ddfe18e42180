#include "text/types.h"

#include "text/sizes.h"

#include <QMap>
#include <QRegularExpression>

namespace clmemlab {
namespace {

// "unsigned long long int" is "ulong".
QString withOpenClSpelling(const QString &name)
{
    QStringList words = name.split(' ');
    const bool isUnsigned = words.removeOne("unsigned");
    const bool isSigned = words.removeOne("signed");
    if (words.contains("short") || words.contains("long"))
        words.removeOne("int");
    if (words == QStringList{"long", "long"})
        words.removeLast();
    if (words.isEmpty() && (isUnsigned || isSigned))
        words << "int";
    return (isUnsigned ? "u" : "") + words.join(' ');
}

// A comma or a space may group thousands, or stand between axes.
Result<QStringList> axesOf(const QString &text)
{
    static const QRegularExpression brackets(R"(^[(\[{](.*?),? ?[)\]}]$)");
    static const QRegularExpression cube(R"(^(\d+) ?(?:\^|\*\*) ?([2-8])$)");
    static const QRegularExpression times(R"( ?(?:[x×]|(?<!\*)\*(?!\*)) ?)");
    static const QRegularExpression list(R"(^\d+((, ?| )\d+)+$)");
    static const QRegularExpression gap(", ?| ");
    static const QRegularExpression thousands(R"(^[1-9]\d{0,2}([, ]\d{3})+$)");
    static const QRegularExpression leadingZero("[, ]0");
    if (const auto tuple = brackets.match(text); tuple.hasMatch())
        return tuple.captured(1).contains(',') ? tuple.captured(1).split(',')
                                               : axesOf(tuple.captured(1));
    if (const auto power = cube.match(text); power.hasMatch())
        return QStringList(power.captured(2).toInt(), power.captured(1));
    if (!text.contains(list) || (text.contains(thousands) && text.contains(leadingZero)))
        return text.split(times);
    if (!text.contains(thousands))
        return text.split(gap);
    return failure(Text::tr("it could be one number or several lengths; write %1 or %2")
                       .arg(text.split(gap).join('x'), text.split(gap).join("")));
}

} // namespace

std::optional<ValueType> typeNamed(QString name)
{
    static const QMap<QString, QString> aliases{
        {"int8_t", "char"},   {"uint8_t", "uchar"},  {"int16_t", "short"}, {"uint16_t", "ushort"},
        {"int32_t", "int"},   {"uint32_t", "uint"},  {"int64_t", "long"},  {"uint64_t", "ulong"},
        {"int32", "int"},     {"uint32", "uint"},    {"int64", "long"},    {"uint64", "ulong"},
        {"float32", "float"}, {"float64", "double"}, {"bf16", "bfloat16"}, {"byte", "uchar"},
        {"fp16", "half"},     {"float16_t", "half"}, {"fp32", "float"},    {"fp64", "double"}};
    name = aliases.value(name, name.startsWith("cl_") ? name.mid(3) : name);
    for (const Scalar scalar : allOf<Scalar>())
        for (const std::uint32_t width : vectorWidths)
            if (const ValueType type{{scalar}, width}; typeName(type) == name)
                return type;
    return std::nullopt;
}

Result<ValueType> parseType(const QString &typed)
{
    static const QRegularExpression package(R"(^(np|numpy|torch)\.)");
    const QString spelled = withOpenClSpelling(typed.simplified().toLower());
    const QString name = QString(spelled).remove(package);
    if (const auto scalar = numPysScalar(name.toStdString())) {
        if (name != spelled)
            return ValueType{{*scalar}};
        return failure(Text::tr("“%1” is one number to NumPy, and a vector to OpenCL. Write %2 for "
                                "the former or cl_%1 for the latter.")
                           .arg(name, qText(nameOf(*scalar))));
    }
    if (const auto type = typeNamed(name))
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
    static const QRegularExpression inBytes("b(ytes?)?$");
    const auto wrong = [&](const Text &why) {
        return failure(Text::tr("“%1” is not a shape: %2.").arg(typed.left(100), why));
    };
    const auto axes = axesOf(plainSpelling(typed.left(200)));
    if (!axes)
        return wrong(axes.error());
    Shape shape;
    double elements = 1;
    for (const QString &axis : *axes) {
        if (axis.contains(inBytes))
            return wrong(Text::tr("a length counts elements, not bytes"));
        const auto length = parseSize(axis);
        if (!length || *length == 0_B || axes->size() > qsizetype{mostAxes})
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
    static const QRegularExpression parts(R"(^([^:]*[^\s:])\s*:\s*(.*)$)");
    static const QRegularExpression spacedParts(R"(^(.*?[\d)\]}kmg]) ([a-wyz][a-z_][\w. ]+)$)");
    // 2^31 and 10^6 are sizes, but 512^3 is a cube.
    static const QRegularExpression cube(R"(^(?!(2|10)\D)\d+ ?(\^|\*\*) ?[2-8]$)");
    static const QRegularExpression spacedCube(R"(^([1-9]\d\d)([, ]\1){1,2}$)");
    const QString text = plainSpelling(typed.left(200));
    const auto size = parseSize(typed);
    if (size && !text.contains(cube) && !text.contains(spacedCube))
        return *size > 0_B ? Result<Volume>(Volume{.shape = {size->count}})
                           : failure(Text::tr("It is zero."));
    const auto match = (text.contains(':') ? parts : spacedParts).match(text);
    if (!match.hasMatch()) {
        const auto shape = parseShape(typed);
        if (shape)
            return failure(Text::tr("Give the type too, as in %1:float.").arg(typed.trimmed()));
        return failure(size
                           ? shape.error()
                           : size.error() + ' ' + Text::tr("A shape is like 1024x1024x512:float."));
    }
    return parseType(match.captured(2)).and_then([&](ValueType type) {
        return parseShape(match.captured(1)).and_then([&](const Shape &shape) -> Result<Volume> {
            Volume volume{shape, type.size(), typeName(type).toStdString()};
            if (volume.size() > largestSize)
                return failure(Text::tr("It is larger than %1.").arg(sizeText(largestSize)));
            return volume;
        });
    });
}

Result<std::vector<Volume>> parseVolumes(const QStringList &typed)
{
    constexpr qsizetype mostArrays = 64;
    if (typed.size() > mostArrays)
        return failure(
            Text::tr("At most %1 arrays can be tried at once.").arg(QString::number(mostArrays)));
    std::vector<Volume> volumes;
    for (const QString &one : typed) {
        const auto volume = parseVolume(one);
        if (!volume)
            return typed.size() == 1
                       ? failure(volume.error())
                       : failure(Text::tr("Array %1: %2")
                                     .arg(QString::number(volumes.size() + 1), volume.error()));
        volumes.push_back(*volume);
    }
    if (totalOf(volumes) > largestSize)
        return failure(Text::tr("It is larger than %1.").arg(sizeText(largestSize)));
    return volumes;
}

} // namespace clmemlab
