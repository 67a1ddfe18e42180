#include "text/sizes.h"
#include "text/text.h"

#include <QRegularExpression>

namespace clmemlab {
namespace {

__extension__ using Wide = __int128;

constexpr qsizetype longestText = 100;
constexpr Wide tooLarge = Wide{1} << 100U;

// Saturates, so that no input overflows.
Wide times(Wide a, Wide b)
{
    return b != 0 && a >= tooLarge / b ? tooLarge : a * b;
}

Wide power(Wide base, Wide exponent)
{
    Wide result = 1;
    for (Wide count = std::min<Wide>(exponent, 128); count > 0; --count)
        result = times(result, base);
    return result;
}

Wide digitsOf(const QString &text, int base)
{
    Wide number = 0;
    for (const QChar character : text)
        if (character.isLetterOrNumber())
            number = times(number, base) + QString(character).toInt(nullptr, base);
    return number;
}

Wide unitOf(const QRegularExpressionMatch &term)
{
    const QString prefix = term.captured("prefix");
    const bool decimal = term.captured("binary").isEmpty() && !term.captured("byte").isEmpty();
    return prefix.isEmpty()
               ? 1
               : power(decimal ? 1000 : 1024, QStringView(u"kmgtp").indexOf(prefix) + 1);
}

Result<Wide> termValue(const QString &text)
{
    static const QRegularExpression hex("^0x([0-9a-f_]+)$");
    static const QRegularExpression decimal(
        R"(^(?:(?<whole>[1-9]\d{0,2}(?:[,' ]\d{3})+|\d[\d_]*|(?=\.\d))(?:\.(?<fraction>\d*))?(?:e(?<tens>\d+))?)"
        R"(|(?<base>\d+) ?(?:\^|\*\*) ?(?<exponent>\d+)|(?<shifted>\d+) ?<< ?(?<shift>\d+)))"
        R"( ?(?:(?<prefix>[kmgtp])(?<binary>i)?)?(?<byte>b|bytes?)?$)");
    static const QRegularExpression decimalComma(R"(^\d+,\d+ ?[kmgtp]|^\d+,(\d{1,2}|\d{4,})\b)");

    if (const auto match = hex.match(text); match.hasMatch())
        return digitsOf(match.captured(1), 16);
    if (decimalComma.match(text).hasMatch())
        return failure(Text::tr("the comma could be a decimal point or not; write 1.5G or 1500M"));
    if (static const QRegularExpression dots(R"(^[1-9]\d{0,2}(\.\d{3})+$)"); text.contains(dots))
        return failure(Text::tr("the point could group thousands or not; leave it out"));
    const auto term = decimal.match(text);
    if (!term.hasMatch())
        return failure(Text::tr("write it like 4GiB, 1.5G, 512M, 2^31+1 or 0x80000000"));

    const auto part = [&](const char *name) { return digitsOf(term.captured(name), 10); };
    if (!term.captured("base").isEmpty())
        return times(power(part("base"), part("exponent")), unitOf(term));
    if (!term.captured("shifted").isEmpty())
        return times(times(part("shifted"), power(2, part("shift"))), unitOf(term));

    const QString fraction = term.captured("fraction").left(14);
    const Wide scale = times(unitOf(term), power(10, part("tens")));
    if (scale == 1 && digitsOf(fraction, 10) != 0)
        return failure(Text::tr("a fraction needs a unit, as in 1.5G"));
    return times(part("whole"), scale)
           + times(digitsOf(fraction, 10), scale) / power(10, fraction.size());
}

Result<Bytes> sumOf(const QString &text)
{
    static const QRegularExpression signedTerm("(^|[+-])([^+-]*)");
    Wide total = 0;
    for (const auto &match : signedTerm.globalMatch(text)) {
        const auto term = termValue(match.captured(2).trimmed());
        if (!term)
            return failure(term.error());
        if (*term > Wide{largestSize.count} * 2)
            return failure(Text::tr("it is larger than %1").arg(sizeText(largestSize)));
        total += match.captured(1) == "-" ? -*term : *term;
    }
    if (total < 0)
        return failure(Text::tr("it is negative"));
    if (total > largestSize.count)
        return failure(Text::tr("it is larger than %1").arg(sizeText(largestSize)));
    return Bytes{static_cast<std::uint64_t>(total)};
}

} // namespace

QString plainSpelling(QString typed)
{
    // The compatibility form turns no-break spaces and full-width digits into plain ones.
    static const QRegularExpression superscripts("([\u2070\u00b9\u00b2\u00b3\u2074-\u2079]+)");
    return typed.replace(superscripts, "^\\1")
        .replace(u'\u2212', '-')
        .normalized(QString::NormalizationForm_KC)
        .simplified()
        .toLower();
}

Result<Bytes> parseSize(const QString &typed)
{
    static const QRegularExpression spreadsheetExponent(R"(^([\d.]+e)\+)");
    const QString text = withDecimalPoint(plainSpelling(typed.left(longestText)))
                             .replace(spreadsheetExponent, "\\1");
    auto size = typed.size() > longestText ? failure(Text::tr("it is too long"))
                : text.startsWith('-')     ? failure(Text::tr("it is negative"))
                                           : sumOf(text);
    return size.map_error([&](const QString &why) {
        return Text::tr("“%1” is not a size: %2.").arg(typed.left(longestText), why).onScreen();
    });
}

Result<Bytes> parseNonZeroSize(const QString &typed)
{
    return parseSize(typed).and_then([](Bytes size) {
        return size > 0_B ? Result<Bytes>(size) : failure(Text::tr("It is zero."));
    });
}

} // namespace clmemlab
