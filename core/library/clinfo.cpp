#include "library/clinfo.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QMap>
#include <QRegularExpression>

namespace clmemlab {

namespace {

// By the query's name in the specification, without CL_ or CL_DEVICE_.
using Answers = QMap<QString, QString>;

// A longer label comes before one that it begins with.
constexpr std::array<std::pair<const char *, const char *>, 28> clinfoLabels{
    {{"Platform Name", "PLATFORM_NAME"},
     {"Device Name", "NAME"},
     {"Name:", "NAME"},
     {"Device Board Name (AMD)", "BOARD_NAME_AMD"},
     {"Board name:", "BOARD_NAME_AMD"},
     {"Device Vendor ID", "VENDOR_ID"},
     {"Vendor ID:", "VENDOR_ID"},
     {"Device Vendor", "VENDOR"},
     {"Vendor:", "VENDOR"},
     {"Device Version", "VERSION"},
     {"Version:", "VERSION"},
     {"Driver Version", "DRIVER_VERSION"},
     {"Device Type", "TYPE"},
     {"Max compute units", "MAX_COMPUTE_UNITS"},
     {"Address bits", "ADDRESS_BITS"},
     {"Global memory size", "GLOBAL_MEM_SIZE"},
     {"Max memory allocation", "MAX_MEM_ALLOC_SIZE"},
     {"Error Correction support", "ERROR_CORRECTION_SUPPORT"},
     {"Unified memory for Host and Device", "HOST_UNIFIED_MEMORY"},
     {"Global Memory cache size", "GLOBAL_MEM_CACHE_SIZE"},
     {"Cache size:", "GLOBAL_MEM_CACHE_SIZE"},
     {"Global Memory cache line size", "GLOBAL_MEM_CACHELINE_SIZE"},
     {"Cache line size:", "GLOBAL_MEM_CACHELINE_SIZE"},
     {"Local memory size", "LOCAL_MEM_SIZE"},
     {"Max constant buffer size", "MAX_CONSTANT_BUFFER_SIZE"},
     {"Constant buffer size:", "MAX_CONSTANT_BUFFER_SIZE"},
     {"Alignment of base address", "MEM_BASE_ADDR_ALIGN"},
     {"Alignment (bits) of base address", "MEM_BASE_ADDR_ALIGN"}}};

std::optional<Device> deviceOf(const Answers &answers)
{
    const auto text = [&](const char *key) { return answers.value(key).trimmed().toStdString(); };
    const auto number = [&](const char *key) {
        const QString word = answers.value(key).section(' ', 0, 0).remove(',');
        return word.endsWith('h') ? word.chopped(1).toULongLong(nullptr, 16)
                                  : word.toULongLong(nullptr, 0);
    };
    const auto isTrue = [&](const char *key) {
        return QStringList{"yes", "true", "cl_true", "1"}.contains(answers.value(key).toLower());
    };
    const QString type = answers.value("TYPE");
    Device device{.name = text("NAME"),
                  .vendor = text("VENDOR"),
                  .vendorId = static_cast<std::uint32_t>(number("VENDOR_ID")),
                  .type = type.contains("CPU")                          ? DeviceType::Cpu
                          : type.contains("accel", Qt::CaseInsensitive) ? DeviceType::Accelerator
                                                                        : DeviceType::Gpu,
                  .version = text("VERSION"),
                  .driver = text("DRIVER_VERSION"),
                  .platform = text("PLATFORM_NAME"),
                  .globalSize = {number("GLOBAL_MEM_SIZE")},
                  .maxAllocation = {number("MAX_MEM_ALLOC_SIZE")},
                  .cacheSize = {number("GLOBAL_MEM_CACHE_SIZE")},
                  .cacheLine = {number("GLOBAL_MEM_CACHELINE_SIZE")},
                  .localSize = {number("LOCAL_MEM_SIZE")},
                  .constantSize = {number("MAX_CONSTANT_BUFFER_SIZE")},
                  .baseAlignment = {number("MEM_BASE_ADDR_ALIGN") / 8},
                  .addressBits = static_cast<std::uint32_t>(number("ADDRESS_BITS")),
                  .computeUnits = static_cast<std::uint32_t>(number("MAX_COMPUTE_UNITS")),
                  .unifiedMemory = isTrue("HOST_UNIFIED_MEMORY"),
                  .errorCorrection = isTrue("ERROR_CORRECTION_SUPPORT"),
                  .kinds = {MemoryKind::Buffer, MemoryKind::AllocHostPtr, MemoryKind::UseHostPtr}};
    for (const auto &[bit, kind] : {std::pair{"COARSE_GRAIN_BUFFER", MemoryKind::SvmCoarse},
                                    {"FINE_GRAIN_BUFFER", MemoryKind::SvmFine},
                                    {"FINE_GRAIN_SYSTEM", MemoryKind::SvmSystem}})
        if (answers.value("SVM_CAPABILITIES").contains(bit))
            device.kinds.push_back(kind);
    if (const std::string board = text("BOARD_NAME_AMD"); !board.empty() && board != device.name)
        device.name = device.name.empty() ? board : board + " (" + device.name + ')';
    if (device.name.empty())
        device.name = "unnamed";
    // Where sizes end in "(8GiB)", one that does not has been cut off.
    const bool isWhole = answers.value("GLOBAL_MEM_SIZE").endsWith(')')
                         == answers.value("MAX_MEM_ALLOC_SIZE").endsWith(')');
    return isWhole && device.globalSize > 0_B && device.maxAllocation > 0_B ? std::optional(device)
                                                                            : std::nullopt;
}

QString shortKey(const QString &query)
{
    return query.mid(query.startsWith("CL_DEVICE_") ? 10 : 3);
}

std::pair<QString, QString> answerIn(QString line)
{
    static const QRegularExpression lead(R"(^[\s>`]*(\[[^\]]*\]\s*)?)");
    static const QRegularExpression svm(
        R"(^(coarse|fine)[- ]grain(?:ed)? (buffer|system)(?: sharing|:) yes)",
        QRegularExpression::CaseInsensitiveOption);
    line = line.simplified().remove(lead);
    if (line.startsWith("CL_"))
        return {shortKey(line.section(' ', 0, 0)), line.section(' ', 1)};
    if (const auto match = svm.match(line); match.hasMatch())
        return {"SVM_CAPABILITIES", (match.captured(1) + "_GRAIN_" + match.captured(2)).toUpper()};
    for (const auto &[label, key] : clinfoLabels)
        if (const QLatin1StringView start(label); line.startsWith(start, Qt::CaseInsensitive))
            return {key,
                    line.mid(start.size() + (line.mid(start.size(), 1) == ":" ? 1 : 0)).trimmed()};
    return {};
}

// Nothing marks the end of a device, but the next one repeats a question.
std::vector<Answers> answersInText(const QString &text)
{
    std::vector<Answers> all(1);
    for (const QStringView line : QStringView(text).tokenize(u'\n', Qt::SkipEmptyParts)) {
        const auto [key, value] = answerIn(line.left(400).toString());
        if (all.back().contains(key)
            && QStringList{"PLATFORM_NAME", "NAME", "TYPE", "GLOBAL_MEM_SIZE", "MAX_MEM_ALLOC_SIZE"}
                   .contains(key)) {
            const Answers next{{"PLATFORM_NAME", key == "PLATFORM_NAME"
                                                     ? value
                                                     : all.back().value("PLATFORM_NAME")}};
            (deviceOf(all.back()) ? all.emplace_back() : all.back()) = next;
        }
        if (!all.back().contains(key) || key == "SVM_CAPABILITIES")
            all.back()[key] += value;
    }
    return all;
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

std::vector<Device> readClinfo(const QString &text)
{
    const QJsonDocument json = QJsonDocument::fromJson(text.toUtf8());
    std::vector<Device> devices;
    for (const Answers &answers : json.isObject() ? answersInJson(json) : answersInText(text))
        if (const auto device = deviceOf(answers))
            devices.push_back(*device);
    return devices;
}

} // namespace clmemlab
