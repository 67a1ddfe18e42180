#include "control/library/clinfo.h"

#include "control/library/clinfotext.h"
#include "text/text.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <QRegularExpression>

#include <cmath>

namespace clmemlab {

namespace {

// Programs that list devices divide by 1024, whatever they call the unit. Zero when it is not
// clear.
Bytes sizeIn(const QString &answer)
{
    static const QRegularExpression form(
        R"(^(?:(?<grouped>[1-9]\d{0,2}(?:[,' ]\d{3})+|[1-9]\d{0,2}(?:\.\d{3}){2,})(?![\d.,])|(?<plain>\d+(?:[.,]\d+)?(?:e\+?\d+)?)))"
        R"( ?(?:(?<prefix>[kmgt])(?:i?b|i?bytes?|ilobytes|egabytes|igabytes)?|b|bytes?)?(?:$| ?[(,;/]| [^a-z\d]))",
        QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression separators(R"(\D)");
    if (answer.startsWith("0x"))
        return {answer.section(' ', 0, 0).toULongLong(nullptr, 0)};
    const auto match = form.match(answer);
    const QString prefix = match.captured("prefix").toLower();
    const QString digits =
        match.captured("grouped").remove(separators) + match.captured("plain").replace(',', '.');
    const double unit =
        prefix.isEmpty() ? 1 : std::pow(1024, QStringView(u"kmgt").indexOf(prefix) + 1);
    const double size = digits.toDouble() * unit;
    return prefix.isEmpty() && size != std::floor(size) ? 0_B : wholeBytes(size);
}

Device deviceOf(const Answers &answers)
{
    const auto text = [&](const char *key) { return answers.value(key).trimmed().toStdString(); };
    const auto number = [&](const char *key) {
        const QString word = answers.value(key).section(' ', 0, 0).remove(',');
        return word.endsWith('h') ? word.chopped(1).toULongLong(nullptr, 16)
                                  : word.toULongLong(nullptr, 0);
    };
    const auto size = [&](const char *key) { return sizeIn(answers.value(key)); };
    const auto isTrue = [&](const char *key) {
        return QStringList{"yes", "true", "cl_true", "1"}.contains(answers.value(key).toLower());
    };
    const QString type = answers.value("TYPE");
    Device device{.name = text("NAME"),
                  .vendor = text("VENDOR"),
                  .vendorId = static_cast<std::uint32_t>(number("VENDOR_ID")),
                  .type = type.contains("CPU") || type == "2"           ? DeviceType::Cpu
                          : type.contains("accel", Qt::CaseInsensitive) ? DeviceType::Accelerator
                                                                        : DeviceType::Gpu,
                  .version = text("VERSION"),
                  .driver = text("DRIVER_VERSION"),
                  .platform = text("PLATFORM_NAME"),
                  .globalSize = size("GLOBAL_MEM_SIZE"),
                  .maxAllocation = size("MAX_MEM_ALLOC_SIZE"),
                  .cacheSize = size("GLOBAL_MEM_CACHE_SIZE"),
                  .cacheLine = size("GLOBAL_MEM_CACHELINE_SIZE"),
                  .localSize = size("LOCAL_MEM_SIZE"),
                  .constantSize = size("MAX_CONSTANT_BUFFER_SIZE"),
                  .baseAlignment = {number("MEM_BASE_ADDR_ALIGN") / 8},
                  .addressBits = static_cast<std::uint32_t>(number("ADDRESS_BITS")),
                  .computeUnits = static_cast<std::uint32_t>(number("MAX_COMPUTE_UNITS")),
                  .unifiedMemory = isTrue("HOST_UNIFIED_MEMORY"),
                  .errorCorrection = isTrue("ERROR_CORRECTION_SUPPORT")};
    for (const MemoryKind kind : allOf<MemoryKind>())
        if (answers.value("SVM_CAPABILITIES").contains(qText(factsOf(kind).capabilityName)))
            device.kinds.push_back(kind);
    if (const std::string board = text("BOARD_NAME_AMD"); !board.empty() && board != device.name)
        device.name = device.name.empty() ? board : board + " (" + device.name + ')';
    if (device.name.empty())
        device.name = "unnamed";
    return device;
}

// Where sizes end in "(8GiB)" or a unit, one that does not has been cut off.
bool isCutOff(const Answers &answers)
{
    static const QRegularExpression bare(R"(^\d+( \([^)]*)?$)");
    return answers.value("GLOBAL_MEM_SIZE").contains(bare)
           != answers.value("MAX_MEM_ALLOC_SIZE").contains(bare);
}

std::vector<Answers> answersInJson(const QJsonDocument &json)
{
    std::vector<Answers> all;
    const QJsonArray platforms = json["devices"].toArray();
    for (qsizetype platform = 0; platform < platforms.size(); ++platform) {
        for (const auto device : platforms[platform].toObject().value("online").toArray()) {
            Answers &answers = all.emplace_back(Answers{
                {"PLATFORM_NAME", json["platforms"][platform]["CL_PLATFORM_NAME"].toString()}});
            const QJsonObject queries = device.toObject();
            for (const QString &query : queries.keys())
                answers[shortKey(query)] = queries[query].isObject()
                                               ? QJsonDocument(queries[query].toObject()).toJson()
                                               : queries[query].toVariant().toString();
        }
    }
    return all;
}

} // namespace

Listed readClinfo(const QString &text)
{
    static const QRegularExpression none(
        R"(Number of platforms:?\s+0\b|#PLATFORMS\s+0\b|"platforms"\s*:\s*\[\s*\])");
    // It may stand in a Markdown fence, or in a sentence.
    const qsizetype start = std::max<qsizetype>(text.indexOf('{'), 0);
    const QJsonDocument json =
        QJsonDocument::fromJson(text.mid(start, text.lastIndexOf('}') + 1 - start).toUtf8());
    Listed listed{.hasNoPlatform = text.contains(none)};
    for (const Answers &answers :
         json["devices"].isArray() ? answersInJson(json) : answersInText(text)) {
        const Device device = deviceOf(answers);
        if (device.globalSize > 0_B && device.maxAllocation > 0_B && !isCutOff(answers))
            listed.devices.push_back(device);
        else if (answers.contains("GLOBAL_MEM_SIZE") || answers.contains("MAX_MEM_ALLOC_SIZE"))
            listed.leftOut << QString::fromStdString(device.name);
    }
    return listed;
}

} // namespace clmemlab
