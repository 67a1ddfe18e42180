#include "control/library/clinfotext.h"

#include <QRegularExpression>

namespace clmemlab {
namespace {

// The labels of each query, as patterns. One that ends in a colon needs it.
constexpr std::array<std::pair<const char *, const char *>, 20> labels{
    {{"PLATFORM_NAME", "Platform Name"},
     {"NAME", R"(Device Name|Name(?=[ .]*:)|DEVICE:\s+\d+(?=:))"},
     {"BOARD_NAME_AMD", R"(Device Board Name \(AMD\)|Board name)"},
     {"VENDOR_ID", "(?:Device )?Vendor ID"},
     {"VENDOR", "Device Vendor|Vendor(?= ?:)"},
     {"VERSION", "Device Version|Version(?= ?:)"},
     {"DRIVER_VERSION", "Driver Version"},
     {"TYPE", R"(Device[ _]Type|Type(?=[ .]*:))"},
     {"MAX_COMPUTE_UNITS", "Max compute units"},
     {"ADDRESS_BITS", "Address bits"},
     {"GLOBAL_MEM_SIZE", R"(Global mem(?:ory|\.)? size|Global memory(?= ?[:(\[])|Memory\.Total)"},
     {"MAX_MEM_ALLOC_SIZE",
      R"(Max(?:imum|\.)? mem(?:ory|\.)? alloc(?:ation|\.)?(?: size)?|limited to(?= \d+ MB allocatable))"},
     {"ERROR_CORRECTION_SUPPORT", "Error Correction support"},
     {"HOST_UNIFIED_MEMORY", "Unified memory for Host and Device"},
     {"GLOBAL_MEM_CACHE_SIZE", "Global Memory cache size|Cache size(?= ?:)"},
     {"GLOBAL_MEM_CACHELINE_SIZE", "Global Memory cache line(?: size)?|Cache line size(?= ?:)"},
     {"LOCAL_MEM_SIZE", "Local memory size(?! per)"},
     {"MAX_CONSTANT_BUFFER_SIZE", "Max constant buffer size|Constant buffer size(?= ?:)"},
     {"MEM_BASE_ADDR_ALIGN", R"(Alignment (?:\(bits\) )?of base address)"},
     {"SVM_CAPABILITIES", R"((?=(?:Coarse|Fine)[- ]grain)\w+)"}}};

// Group n + 1 is label n. A word just before a label makes it another one, as in "Platform
// Version:", unless that word is a log's.
QRegularExpression labelPattern()
{
    QStringList choices;
    for (const auto &[key, label] : labels)
        choices << QString("(CL_(?:DEVICE_)?%1|%2)").arg(key, label);
    return QRegularExpression(
        R"((?:(?<![a-z_])(?<![a-z] )|(?<=info |warn |note |\dz )|(?<=debug |trace |error )|(?<=warning ))(?:)"
            + choices.join('|') + R"()(?![\w]))",
        QRegularExpression::CaseInsensitiveOption);
}

QString svmCapabilities(const QString &label, const QString &rest)
{
    static const QRegularExpression offered(
        R"(^[- ]grain(?:ed)? (buffer|system)(?: sharing)?\W+yes)",
        QRegularExpression::CaseInsensitiveOption);
    if (label.startsWith("CL_"))
        return rest;
    const auto match = offered.match(rest.simplified().prepend(rest.startsWith(' ') ? " " : ""));
    return match.hasMatch() ? (label + "_GRAIN_" + match.captured(1)).toUpper() : QString();
}

// A unit that stands with the label goes after the number.
QString valueOf(const QString &rest)
{
    static const QRegularExpression form(
        R"(^[*`"']*\s*(?:(?:[(\[]|in )(?:in )?(\w+)[)\]]?(?=\s*[:=|]|\s+\d))?[\s:=|*`"'.]*(.*?)[\s|*`"',;]*$)");
    static const QRegularExpression afterwards(
        R"( allocatable in one block\)$| \($|^<.*: error -?\d+>$)");
    const auto match = form.match(rest);
    return (match.captured(2).remove(afterwards) + ' ' + match.captured(1)).simplified();
}

// Terminals and forums join lines, so there may be several.
QList<std::pair<QString, QString>> answersInLine(QString line)
{
    static const QRegularExpression label = labelPattern();
    static const QRegularExpression colours(R"(\x1b\[[0-9;]*m)");
    static const QRegularExpression command(R"(\b[ef]?grep |\bfindstr |--prop )");
    if (line.contains(command))
        return {};
    line.remove(colours).replace(u'\u00a0', ' ');
    QList<QRegularExpressionMatch> matches;
    for (const auto &match : label.globalMatch(line))
        matches << match;
    QList<std::pair<QString, QString>> answers;
    for (qsizetype index = 0; index < matches.size(); ++index) {
        const QRegularExpressionMatch &match = matches[index];
        const qsizetype end =
            index + 1 < matches.size() ? matches[index + 1].capturedStart() : line.size();
        const QString rest = line.mid(match.capturedEnd(), end - match.capturedEnd());
        const QString key =
            labels.at(static_cast<std::size_t>(match.lastCapturedIndex() - 1)).first;
        answers.emplace_back(key, key == "SVM_CAPABILITIES"
                                      ? svmCapabilities(match.captured(), rest)
                                      : valueOf(rest));
    }
    return answers;
}

using AnswerList = QList<std::pair<QString, QString>>;

// Where each question was put to all devices in turn, as by one grep after another.
bool isGroupedByQuestion(const AnswerList &answers)
{
    QStringList sizes;
    for (const auto &[key, value] : answers)
        if (key == "GLOBAL_MEM_SIZE" || key == "MAX_MEM_ALLOC_SIZE")
            sizes << key;
    const qsizetype half = sizes.size() / 2;
    return half > 1 && sizes.count(sizes.first()) * 2 == sizes.size()
           && sizes.first(half).count(sizes.first()) == half;
}

std::vector<Answers> dealtOut(const AnswerList &answers)
{
    std::vector<Answers> all;
    QMap<QString, std::size_t> counts;
    for (const auto &[key, value] : answers) {
        const std::size_t device = counts[key]++;
        all.resize(std::max(all.size(), device + 1));
        all[device][key] = value;
    }
    return all;
}

// Nothing marks the end of a device, but the next one repeats a question.
std::vector<Answers> oneAfterAnother(const AnswerList &answers)
{
    static const QStringList onceForEach{
        "PLATFORM_NAME", "NAME", "BOARD_NAME_AMD", "TYPE", "GLOBAL_MEM_SIZE", "MAX_MEM_ALLOC_SIZE"};
    std::vector<Answers> all(1);
    for (const auto &[key, value] : answers) {
        if (all.back().contains(key) && onceForEach.contains(key)) {
            Answers next{{"PLATFORM_NAME",
                          key == "PLATFORM_NAME" ? value : all.back().value("PLATFORM_NAME")}};
            if (!all.back().contains("GLOBAL_MEM_SIZE")
                && !all.back().contains("MAX_MEM_ALLOC_SIZE")) {
                // hashcat gives a device's type between its platform's name and its own.
                if (key == "NAME" && all.back().contains("TYPE"))
                    next["TYPE"] = all.back()["TYPE"];
                all.pop_back();
            }
            all.push_back(next);
        }
        if (!all.back().contains(key) || key == "SVM_CAPABILITIES")
            all.back()[key] += value;
    }
    return all;
}

} // namespace

QString shortKey(const QString &query)
{
    return query.mid(query.startsWith("CL_DEVICE_") ? 10 : 3);
}

std::vector<Answers> answersInText(const QString &text)
{
    constexpr qsizetype longestLine = 1000;
    AnswerList answers;
    for (const QStringView line : QStringView(text).tokenize(u'\n', Qt::SkipEmptyParts))
        answers << answersInLine(line.left(longestLine).toString());
    return isGroupedByQuestion(answers) ? dealtOut(answers) : oneAfterAnother(answers);
}

} // namespace clmemlab
