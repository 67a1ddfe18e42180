#include "inspect/values.h"

#include "text/sizes.h"
#include "text/text.h"

#include <QRegularExpression>
#include <bit>
#include <charconv>
#include <cmath>

namespace clmemlab {
namespace {

int exponentBias(Scalar scalar)
{
    return static_cast<int>(infinityBits(scalar)
                            >> static_cast<unsigned>(fractionBits(scalar) + 1));
}

// To the nearest, and to even in a tie.
Bits floatBits(Scalar scalar, double number)
{
    const Bits sign = std::signbit(number) ? signBit(scalar) : 0;
    const int fraction = fractionBits(scalar);
    if (!std::isfinite(number))
        return sign | infinityBits(scalar) | (std::isnan(number) ? Bits{1} << (fraction - 1) : 0);
    const int exponent = std::max(std::ilogb(number), 1 - exponentBias(scalar));
    const auto digits =
        static_cast<Bits>(std::nearbyint(std::ldexp(std::abs(number), fraction - exponent)));
    return sign
           | std::min((static_cast<Bits>(exponent + exponentBias(scalar) - 1) << fraction) + digits,
                      infinityBits(scalar));
}

QString charsOf(auto... value)
{
    std::array<char, 32> text{};
    return QString::fromLatin1(text.data(),
                               std::to_chars(text.begin(), text.end(), value...).ptr - text.data());
}

template <typename Number>
std::optional<Number> numberIn(const std::string &text, auto... format)
{
    Number number{};
    const auto [end, error] =
        std::from_chars(text.data(), text.data() + text.size(), number, format...);
    return error == std::errc() && end == text.data() + text.size() ? std::optional(number)
                                                                    : std::nullopt;
}

// The library knows the shortest form of a float and of a double only.
QString smallFloatText(Scalar scalar, Bits bits)
{
    const double exact = numberOf(scalar, bits);
    for (int digits = 1;; ++digits) {
        const double rounded = charsOf(exact, std::chars_format::general, digits).toDouble();
        if (floatBits(scalar, rounded) == bits)
            return charsOf(rounded);
    }
}

std::optional<Bits> parseFloat(QString text, Scalar scalar)
{
    static const QRegularExpression suffix(R"((?<=[\d.])f$)");
    const std::string plain = text.remove(suffix).replace(u'∞', "inf").toStdString();
    // Read directly, because rounding twice can end on the wrong float.
    const auto number = scalar == Scalar::Float ? std::optional<double>(numberIn<float>(plain))
                                                : numberIn<double>(plain);
    if (!number
        || (std::isfinite(*number) && std::isinf(numberOf(scalar, floatBits(scalar, *number)))))
        return std::nullopt;
    return floatBits(scalar, *number);
}

std::optional<Bits> parseInteger(const QString &text, Scalar scalar)
{
    const bool negative = text.startsWith('-');
    const QString digits = text.mid(negative ? 1 : 0);
    const bool hex = digits.startsWith("0x");
    const auto size = numberIn<Bits>(digits.mid(hex ? 2 : 0).toStdString(), hex ? 16 : 10);
    const Bits mostPositive = isSigned(scalar) && !hex ? signBit(scalar) - 1 : allBits(scalar);
    const Bits mostNegative = isSigned(scalar) ? signBit(scalar) : 0;
    if (!size || *size > (negative ? mostNegative : mostPositive))
        return std::nullopt;
    return (negative ? 0 - *size : *size) & allBits(scalar);
}

} // namespace

Bits bitsAt(std::span<const std::uint8_t> bytes, Element element)
{
    const std::size_t size = sizeOf(element.scalar).count;
    Bits bits = 0;
    for (std::size_t index = 0; index < size; ++index)
        bits = bits << 8U | bytes[element.bigEndian ? index : size - 1 - index];
    return bits;
}

Data bytesOfBits(Bits bits, Element element)
{
    Data bytes(sizeOf(element.scalar).count);
    for (std::uint8_t &byte : bytes)
        byte = static_cast<std::uint8_t>(std::exchange(bits, bits >> 8U));
    if (element.bigEndian)
        std::ranges::reverse(bytes);
    return bytes;
}

double numberOf(Scalar scalar, Bits bits)
{
    const bool negative = isSigned(scalar) && (bits & signBit(scalar)) != 0;
    if (!isFloat(scalar))
        return negative ? -static_cast<double>((0 - bits) & allBits(scalar))
                        : static_cast<double>(bits);

    const Bits magnitude = bits & (signBit(scalar) - 1);
    const int fraction = fractionBits(scalar);
    const int exponent = std::max(static_cast<int>(magnitude >> fraction), 1);
    const Bits digits = magnitude - (static_cast<Bits>(exponent - 1) << fraction);
    const double size =
        magnitude > infinityBits(scalar) ? qQNaN()
        : magnitude == infinityBits(scalar)
            ? qInf()
            : std::ldexp(static_cast<double>(digits), exponent - exponentBias(scalar) - fraction);
    return std::copysign(size, negative ? -1 : 1);
}

bool isUnusual(Scalar scalar, Bits bits)
{
    const Bits magnitude = bits & (signBit(scalar) - 1);
    return isFloat(scalar) && magnitude != 0
           && (magnitude >= infinityBits(scalar) || magnitude >> fractionBits(scalar) == 0);
}

QString scalarText(Scalar scalar, Bits bits)
{
    if (!isFloat(scalar)) {
        const bool negative = isSigned(scalar) && (bits & signBit(scalar)) != 0;
        return negative ? '-' + charsOf((0 - bits) & allBits(scalar)) : charsOf(bits);
    }
    const double number = numberOf(scalar, bits);
    if (scalar == Scalar::Double || !std::isfinite(number))
        return charsOf(number);
    return scalar == Scalar::Float ? charsOf(static_cast<float>(number))
                                   : smallFloatText(scalar, bits);
}

int textWidth(Scalar scalar)
{
    return std::array{3, 4, 5, 6, 10, 11, 20, 20, 11, 10, 15, 24}.at(
        static_cast<std::size_t>(scalar));
}

Result<Bits> parseScalar(const QString &typed, Scalar scalar)
{
    const QString text = plainSpelling(typed.left(400))
                             .replace(numberLocale().decimalPoint(), ".")
                             .remove(QRegularExpression("^\\+"));
    if (const auto bits = isFloat(scalar) ? parseFloat(text, scalar) : parseInteger(text, scalar))
        return *bits;
    const Bits mostKey =
        isFloat(scalar) ? orderKey(scalar, infinityBits(scalar) - 1) : allBits(scalar);
    return failure(Text::tr("“%1” is not a value of type %2, which goes from %3 to %4.")
                       .arg(typed.left(100), qText(nameOf(scalar)),
                            scalarText(scalar, bitsOfKey(scalar, allBits(scalar) - mostKey)),
                            scalarText(scalar, bitsOfKey(scalar, mostKey))));
}

Result<Data> parseValues(const QString &typed, Element element)
{
    static const QRegularExpression separators(R"([,;\s(){}\[\]]+)",
                                               QRegularExpression::UseUnicodePropertiesOption);
    // Where the comma is the decimal point, it separates values only before a space.
    static const QRegularExpression decimalComma(R"((?<=\d),(?=\d))");
    const QString text = numberLocale().decimalPoint() == "," && isFloat(element.scalar)
                             ? QString(typed).replace(decimalComma, ".")
                             : typed;
    const QStringList words = text.split(separators, Qt::SkipEmptyParts);
    Data bytes;
    for (const QString &word : words.isEmpty() ? QStringList{typed} : words) {
        const auto bits = parseScalar(word, element.scalar);
        if (!bits)
            return failure(bits.error());
        std::ranges::copy(bytesOfBits(*bits, element), std::back_inserter(bytes));
    }
    return bytes;
}

Result<Data> parseBytes(const QString &typed)
{
    static const QRegularExpression quoted(R"(^\s*["“„'](.+)["”“']\s*$)");
    static const QRegularExpression decoration(R"(\b0x|\\x|[\s,:;-])");
    static const QRegularExpression nonHex("[^0-9a-f]");
    QByteArray bytes = quoted.match(typed).captured(1).toUtf8();
    if (bytes.isEmpty()) {
        const QString digits = plainSpelling(typed).remove(decoration);
        if (digits.isEmpty() || digits.size() % 2 != 0 || digits.contains(nonHex))
            return failure(
                Text::tr(
                    "“%1” is neither pairs of hex digits, like de ad be ef, nor text in quotes.")
                    .arg(typed.left(100)));
        bytes = QByteArray::fromHex(digits.toLatin1());
    }
    return Data(bytes.begin(), bytes.end());
}

QString quotedText(std::span<const std::uint8_t> bytes)
{
    QString text;
    for (const std::uint8_t byte :
         bytes.first(static_cast<std::size_t>(std::ranges::find(bytes, 0) - bytes.begin())))
        text += byte >= ' ' && byte <= '~' ? QString(QChar(byte)) : "\\x" + hexText({byte});
    return '"' + text + '"';
}

} // namespace clmemlab
