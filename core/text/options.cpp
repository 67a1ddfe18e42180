#include "text/options.h"

#include "model/catalogue.h"

#include "text/sizes.h"
#include "text/text.h"

#include <QMap>
#include <QRegularExpression>

namespace clmemlab {
namespace {

// The chosen ones of `all`, in its order and each once.
template <typename T>
Result<std::vector<T>> choose(const QString &typed, const std::vector<T> &all, const auto &nameFor)
{
    static const QRegularExpression separators("[,;\\s]+");
    const QStringList words =
        typed.toLower().replace('_', '-').split(separators, Qt::SkipEmptyParts);
    QStringList known;
    std::vector<T> chosen;
    for (const T &item : all) {
        known << qText(nameFor(item));
        if (words.contains(known.last()) || words.contains("all"))
            chosen.push_back(item);
    }
    known << "all";
    for (const QString &word : words.isEmpty() ? QStringList{""} : words)
        if (!known.contains(word))
            return failure(Text::tr("“%1” is not one of %2.").arg(word, known.join(", ")));
    return chosen;
}

} // namespace

Result<std::optional<Bytes>> parseAmount(const QString &typed)
{
    if (typed.trimmed().isEmpty())
        return std::nullopt;
    return parseSize(typed).and_then([&](Bytes size) -> Result<std::optional<Bytes>> {
        if (size < smallestChunk)
            return failure(
                Text::tr("%1 is too small: the least is %2. Is a unit missing, as in 4GiB?")
                    .arg(sizeText(size), sizeText(smallestChunk)));
        return size;
    });
}

Result<double> parseTimeout(const QString &typed)
{
    static const QRegularExpression unit("\\s*s(ec(onds?)?)?$",
                                         QRegularExpression::CaseInsensitiveOption);
    const double seconds = withDecimalPoint(typed.trimmed()).remove(unit).toDouble();
    if (seconds >= 0.1 && seconds <= longestTimeout)
        return seconds;
    return failure(Text::tr("“%1” is not a number of seconds from 0.1 to %2.")
                       .arg(typed, QString::number(longestTimeout)));
}

Result<double> parseDays(const QString &typed)
{
    constexpr double mostDays = 36500;
    static const QRegularExpression unit(" ?d(ays?)?$");
    bool isNumber = false;
    const double days = plainSpelling(typed).remove(unit).toDouble(&isNumber);
    if (isNumber && days >= 0 && days <= mostDays)
        return days;
    return failure(Text::tr("“%1” is not a number of days.").arg(typed.left(100)));
}

Result<double> parseTolerance(const QString &typed)
{
    bool isNumber = false;
    const double percent = plainSpelling(typed).remove('%').toDouble(&isNumber);
    if (isNumber && percent >= 0 && percent < 100)
        return percent / 100;
    return failure(Text::tr("“%1” is not a percentage from 0 to below 100.").arg(typed.left(100)));
}

Result<std::vector<std::string>> parseExperiments(const QString &typed)
{
    std::vector<std::string> all;
    for (const Experiment *experiment : experiments())
        if (experiment->name != catalogue::Fit::name) // it has a command of its own
            all.emplace_back(experiment->name);
    return choose(typed, all, std::identity());
}

Result<std::vector<MemoryKind>> parseKinds(const QString &typed)
{
    return choose(typed, allOf<MemoryKind>(), nameOf<MemoryKind>);
}

Result<FailOn> parseFailOn(const QString &typed, bool forFit)
{
    static const QRegularExpression plural("\\bfaults\\b",
                                           QRegularExpression::CaseInsensitiveOption);
    std::vector<std::string_view> known{"fault"};
    std::ranges::copy(namesOf(FindingId{}), std::back_inserter(known));
    if (forFit)
        known.emplace_back("does-not-fit");
    return choose(QString(typed).replace(plural, "fault"), known, std::identity())
        .map([&](const std::vector<std::string_view> &chosen) {
            const auto has = [&](std::string_view name) {
                return std::ranges::count(chosen, name) > 0;
            };
            // "all" is every finding.
            FailOn failOn{.doesNotFit = has("does-not-fit") && !meansAll(typed)};
            for (const FindingId id : allOf<FindingId>())
                if (has(nameOf(id)) || (isFault(id) && has("fault")))
                    failOn.findings.push_back(id);
            return failOn;
        });
}

Result<std::vector<Variant>> parseVariants(const QStringList &settings)
{
    constexpr std::size_t mostVariants = 16;
    static const QRegularExpression form(R"(^\s*(?:export\s+)?([A-Za-z_]\w*)\s*=\s*(.*?)\s*$)");
    QMap<QString, QStringList> values;
    for (const QString &setting : settings) {
        const auto match = form.match(setting);
        if (!match.hasMatch())
            return failure(Text::tr("“%1” is not like NAME=VALUE.").arg(setting.left(100)));
        if (match.captured(1).startsWith("OCL_ICD_"))
            return failure(Text::tr("%1 chooses the driver, so set it before clmemlab starts.")
                               .arg(match.captured(1)));
        values[match.captured(1)] << match.captured(2);
        values[match.captured(1)].removeDuplicates();
    }
    std::vector<Variant> variants(values.isEmpty() ? 0 : 1);
    for (const auto &[name, choices] : values.asKeyValueRange()) {
        for (const Variant &partial : std::exchange(variants, {}))
            for (const QString &value : std::as_const(choices))
                variants.emplace_back(partial).push_back((name + '=' + value).toStdString());
        if (variants.size() > mostVariants)
            return failure(
                Text::tr("A run has at most %1 variants.").arg(QString::number(mostVariants)));
    }
    return variants;
}

bool meansAll(const QString &typed)
{
    return typed.trimmed().compare("all", Qt::CaseInsensitive) == 0;
}

} // namespace clmemlab
