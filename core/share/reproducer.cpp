#include "share/reproducer.h"

#include "lab/kernels.h"
#include "report/outcomes.h"
#include "share/markdown.h"

#include <QFile>
#include <QMap>
#include <QRegularExpression>
#include <QtMath>

namespace clmemlab {

namespace {

// Nothing in it can end the string, or make a trigraph.
QString cString(const QString &text)
{
    QString literal;
    for (const char byte : text.toUtf8())
        literal += byte >= ' ' && byte <= '~' && !QByteArray("\"\\?").contains(byte) ? QString(byte)
                   : byte == '\n'                                                    ? "\\n"
                                  : QString("\\%1").arg(static_cast<uchar>(byte), 3, 8, QChar('0'));
    return '"' + literal + '"';
}

// What the reproducer holds, and the call of `edges` that it then makes.
struct Scenario
{
    Bytes total{};
    Bytes piece{};
    QString call{};
};

std::optional<Scenario> scenarioOf(const Trial &trial, const Finding &finding)
{
    using enum FindingId;
    if (finding.id == AboveReported) {
        // Another program's overhead is not the same to the byte.
        const Bytes verified = wholeBytes(finding.value.value_or(0));
        const Bytes size = verified - (verified - trial.device.maxAllocation) / 32;
        return Scenario{size, size};
    }
    if (!finding.evidence || finding.id == AboveGlobal)
        return std::nullopt;
    const auto &[name, size, at] = finding.evidence->step;
    const std::string &experiment = finding.subject.experiment;
    if (experiment == "device") {
        const Bytes least =
            std::max(finding.evidence->outcome.call.value_or(Call{}).range.size, smallestChunk);
        return Scenario{least, least};
    }
    if (experiment == "edges")
        return Scenario{size, size, qText(name).section(' ', 0, 0)};
    if (experiment == "single" || name == "size" || name == "piece")
        return Scenario{size, size};
    // A little more, because clmemlab held some memory of its own as well.
    const Sample *total = findSample(trial, finding.subject, "verified_bytes");
    return total && total->size > 0_B
               ? std::optional(
                     Scenario{size + size / 32, std::min(total->size.value_or(size), size)})
               : std::nullopt;
}

// In C, for a range at `at` of `size` bytes. A read is proved by writing the bytes back.
QString callsFor(const QString &call, MemoryKind kind)
{
    const auto either = [&](const QString &buffer, const QString &svm) {
        return "CALL(" + QString(isSvm(kind) ? svm : buffer).replace("…", "0, NULL, NULL") + ");";
    };
    const QString host = "char *host = malloc(size);";
    const QString spoil = "if (at == 0) run(\"fill\", memory, PIECE, ~seed, 0);";
    const QString check = "CALL(error = clFinish(queue));\nrun(\"check\", memory, PIECE, seed, 0);";
    QStringList lines;
    if (call == "read" || call == "write") {
        lines = {host,
                 either("error = clEnqueueReadBuffer(queue, memory, CL_TRUE, at, size, host, …)",
                        "error = clEnqueueSVMMemcpy(queue, CL_TRUE, host, memory + at, size, …)"),
                 spoil,
                 either("error = clEnqueueWriteBuffer(queue, memory, CL_TRUE, at, size, host, …)",
                        "error = clEnqueueSVMMemcpy(queue, CL_TRUE, memory + at, host, size, …)"),
                 check,
                 "free(host);"};
    } else if (call == "fill") {
        lines = {either("error = clEnqueueFillBuffer(queue, memory, &seed, 4, at, size, …)",
                        "error = clEnqueueSVMMemFill(queue, memory + at, &seed, 4, size, …)"),
                 QString(check).replace("seed, 0", "seed, 1")};
    } else if (call == "copy") {
        lines = {
            "static Memory from;",
            "if (at == 0) run(\"fill\", from = create(PIECE), PIECE, seed, 0);", spoil,
            either("error = clEnqueueCopyBuffer(queue, from, memory, at, at, size, …)",
                   "error = clEnqueueSVMMemcpy(queue, CL_TRUE, memory + at, from + at, size, …)"),
            check};
    } else if (call == "map") {
        const QString map = either("mapped = clEnqueueMapBuffer(queue, memory, CL_TRUE, "
                                   "CL_MAP_READ | CL_MAP_WRITE, at, size, …, &error)",
                                   "error = clEnqueueSVMMap(queue, CL_TRUE, CL_MAP_READ | "
                                   "CL_MAP_WRITE, mapped = memory + at, size, …)");
        const QString unmap = either("error = clEnqueueUnmapMemObject(queue, memory, mapped, …)",
                                     "error = clEnqueueSVMUnmap(queue, mapped, …)");
        lines = {host,  "char *mapped;", map,          "memcpy(host, mapped, size);",
                 unmap, spoil,           map,          "memcpy(mapped, host, size);",
                 unmap, check,           "free(host);"};
    } else if (call == "sub_buffer") {
        lines = {"const cl_buffer_region part = {at, size};",
                 "const cl_buffer_create_type how = CL_BUFFER_CREATE_TYPE_REGION;",
                 "Memory sub;",
                 "CALL(sub = clCreateSubBuffer(memory, 0, how, &part, &error));",
                 "run(\"fill\", sub, size, ~seed, 0);",
                 "run(\"check\", sub, size, ~seed, 0);",
                 "clReleaseMemObject(sub);"};
    }
    return lines.isEmpty() ? QString()
                           : QString('\n' + lines.join('\n')).replace('\n', "\n        ").mid(1);
}

// A bug report leaves folders out, so whoever runs it has to give such a value.
QString settingInC(const std::string &setting)
{
    const QString name = cString(qText(setting).section('=', 0, 0));
    const QString value = qText(setting).section('=', 1);
    return value.contains(".../")
               ? QString(
                     "    if (!getenv(%1))\n        return printf(\"First set %s\\n\", %2), 125;")
                     .arg(name, cString(qText(setting)))
               : QString("    setenv(%1, %2, 1);").arg(name, cString(value));
}

QString expectation(FindingId id, const Scenario &scenario)
{
    const QString size = QString::number(scenario.total.count);
    if (id == FindingId::BelowReported)
        return size + " B, which is within the reported maximum, can be allocated and used";
    if (id == FindingId::AboveReported)
        return size + " B work, although that is above the reported maximum";
    if (id == FindingId::LateFailure)
        return size + " B either work or are refused when they are created";
    return size + " B keep their data, or a call returns an error code";
}

QMap<QString, QString> memoryWords(MemoryKind kind, bool intelLarge)
{
    const QString flags =
        QString("CL_MEM_READ_WRITE")
        + QMap<MemoryKind, QString>{{MemoryKind::AllocHostPtr, " | CL_MEM_ALLOC_HOST_PTR"},
                                    {MemoryKind::UseHostPtr, " | CL_MEM_USE_HOST_PTR"},
                                    {MemoryKind::SvmFine, " | CL_MEM_SVM_FINE_GRAIN_BUFFER"}}
              .value(kind)
        + (intelLarge ? " | " + QString::number(intelLargeFlag) : QString());
    const QString pages = "aligned_alloc(4096, (size + 4095) / 4096 * 4096)";
    const bool isSystem = kind == MemoryKind::SvmSystem;
    return {{isSvm(kind) ? "svm" : "buffer", "yes"},
            {"VERSION", isSvm(kind) ? "200" : "120"},
            {"FLAGS", flags},
            {"OPTIONS", cString(intelLarge ? intelLargeOption : "")},
            {"HOST", kind == MemoryKind::UseHostPtr ? pages : "NULL"},
            {"ALLOCATE", isSystem ? pages : "clSVMAlloc(context, " + flags + ", size, 0)"},
            {"RELEASE", isSystem      ? "free(pieces[piece])"
                        : isSvm(kind) ? "clSVMFree(context, pieces[piece])"
                                      : "error = clReleaseMemObject(pieces[piece])"}};
}

// Keeps the lines from "//if name" to "//end" where that word is set, and fills in each @WORD@
// once.
QString filledIn(const QMap<QString, QString> &words)
{
    static const QRegularExpression marker("@(\\w+)@");
    QFile form(":/share/reproducer.c.in");
    form.open(QIODevice::ReadOnly);
    QString text;
    bool keep = true;
    for (const QString &line : QString(form.readAll()).split('\n')) {
        if (line.startsWith("//if ") || line == "//end") {
            keep = line == "//end"
                   || words.value(line.mid(5).remove('!')).isEmpty() == line.contains('!');
        } else if (keep) {
            qsizetype done = 0;
            for (const auto &match : marker.globalMatch(line)) {
                text +=
                    line.mid(done, match.capturedStart() - done) + words.value(match.captured(1));
                done = match.capturedEnd();
            }
            text += line.mid(done) + '\n';
        }
    }
    return text.trimmed() + '\n';
}

QString programFor(const Run &run, const Trial &trial, const Finding &finding, Scenario scenario)
{
    using enum FindingId;
    const MemoryKind kind = finding.subject.kind.value_or(MemoryKind::Buffer);
    auto words = memoryWords(
        kind, familyOf(trial.device) == DriverFamily::IntelGpu
                  && std::ranges::count(trial.switches, std::string(intelLargeBuffers) + "=1") > 0);
    if (scenario.call == "work_items") {
        words["ITEMS"] = words["items"] = QString::number(scenario.total.count);
        scenario = {smallestChunk, smallestChunk};
    }
    QStringList pattern;
    for (const QString &line :
         qText(embeddedSource("pattern.h")).split('\n').filter("#define PATTERN_"))
        pattern << "    " + cString(line.section(" //", 0, 0) + '\n');
    QStringList environment;
    std::ranges::transform(trial.variant, std::back_inserter(environment), settingInC);
    // clmemlab shows AMD's "Board (chip)", and the driver only the chip.
    const QString name = qText(trial.device.name);
    const bool hasBoard = trial.device.platform.starts_with("AMD") && name.endsWith(')');
    const QString refusal = finding.id == BelowReported || finding.id == AboveReported ? "1" : "0";
    const auto when = [&](FindingId id) { return finding.id == id ? "yes" : ""; };
    words.insert(
        {{"ID", qText(nameOf(finding.id))},
         {"TOTAL", QString::number(scenario.total.count)},
         {"PIECE", QString::number(scenario.piece.count)},
         {"SEED", QString::number(finding.evidence.value_or(Attempt{}).seed)},
         {"TIMEOUT", QString::number(qCeil(std::clamp(run.plan.timeout, 5.0, longestTimeout)))},
         {"PATTERN", pattern.join('\n')},
         {"ENVIRONMENT", environment.join('\n')},
         {"DEVICE", cString(hasBoard ? name.section('(', -1).chopped(1) : name)},
         {"EXPECTED", cString(expectation(finding.id, scenario))},
         {"REFUSAL", finding.id == LateFailure ? "created" : refusal},
         {"NULL_REFUSAL", refusal},
         {"claim", when(BelowReported)},
         {"demonstration", when(AboveReported)}});
    words["CALLS"] = words["call"] = callsFor(scenario.call, kind);
    return filledIn(words);
}

} // namespace

Result<QString> reproducerOf(const Run &run)
{
    std::vector<std::pair<const Trial *, Finding>> all;
    for (const Trial &trial : run.trials)
        for (const Finding &finding : findingsOf(trial))
            all.emplace_back(&trial, finding);
    std::ranges::stable_sort(all, {}, [](const auto &one) { return one.second.id; });
    if (all.empty())
        return failure(Text::tr("This run has no finding, so there is no reproducer."));
    // A note's reproducer would hide a fault that has none.
    for (const auto &[trial, finding] : all)
        if (const auto scenario = scenarioOf(*trial, finding);
            scenario && isFault(finding.id) == isFault(all.front().second.id))
            return programFor(run, *trial, finding, *scenario);
    const auto &[trial, finding] = all.front();
    return failure(
        Text::tr("The finding %1 has no reproducer in C. This repeats it: %2")
            .arg(qText(nameOf(finding.id)), repeatCommand(run, *trial, finding.subject)));
}

} // namespace clmemlab
