#include "report/formats/reproducer/reproducer.h"

#include "model/kernels.h"
#include "model/pattern.h"
#include "report/formats/markdown.h"
#include "report/formats/reproducer/scenario.h"
#include "report/formats/reproducer/sources.h"
#include "text/names.h"

#include <QtMath>

#include <set>

namespace clmemlab {
namespace {

struct Candidate
{
    const Trial *trial;
    Finding finding;
    bool isMereRefusal = false; // no finding; it is shown as below-reported would be
};

Candidate refusalIn(const Trial &trial, const Attempt &attempt)
{
    return {&trial,
            {.id = FindingId::BelowReported, .subject = attempt.subject, .evidence = attempt},
            true};
}

// Findings, the most severe first, and then refusals of what is within the reported maximum.
std::vector<Candidate> candidatesIn(const Run &run)
{
    std::vector<Candidate> all;
    for (const Trial &trial : run.trials)
        for (const Finding &finding : findingsOf(trial))
            all.push_back({&trial, finding});
    std::ranges::stable_sort(all, {}, [](const Candidate &one) { return one.finding.id; });
    for (const Trial &trial : run.trials) {
        for (const Attempt &refusal : refusalsOutsideSearches(trial))
            all.push_back(refusalIn(trial, refusal));
        for (const Sample &sample : trial.samples)
            if (const Attempt *cause = causeOf(trial, sample);
                cause && cause->outcome.status == Status::Refused
                && (!isOf(cause->subject, catalogue::Single::entry)
                    || cause->step.size <= trial.device.maxAllocation))
                all.push_back(refusalIn(trial, *cause));
    }
    return all;
}

// A bug report leaves folders out, so whoever runs it has to give such a value.
QString settingInC(const std::string &setting)
{
    const QString name = cString(qText(setting).section('=', 0, 0));
    const QString value = qText(setting).section('=', 1);
    if (value.contains(".../"))
        return QString("if (!getenv(%1)) END(125, \"First set %s\", %2);")
            .arg(name, cString(qText(setting)));
    return QString("setenv(%1, %2, 1);").arg(name, cString(value));
}

QString expectation(FindingId id)
{
    switch (id) {
    case FindingId::BelowReported:
        return "what is within the reported maximum can be allocated and used";
    case FindingId::AboveReported:
        return "the allocation works, although it is above the reported maximum";
    case FindingId::FailingCall:
    case FindingId::CountLimit: return "every call succeeds";
    case FindingId::Intermittent: return "the same calls work each time";
    case FindingId::Leak: return "memory comes back when it is released";
    case FindingId::LateFailure: return "memory either works or is refused when it is created";
    default: return "memory keeps its data, or a call returns an error code";
    }
}

// What was held before a step has to be there for its next try too.
std::vector<Loop> withoutReleasesUpTo(std::vector<Loop> loops, std::uint32_t region)
{
    std::set<std::uint32_t> mapped;
    for (const Loop &loop : loops)
        for (const Operation &operation : loop.body)
            if (operation.action == Action::Map)
                mapped.insert(operation.region);
    for (Loop &loop : loops)
        std::erase_if(loop.body, [&](const Operation &operation) {
            return operation.region <= region
                   && (operation.action == Action::Release
                       || (operation.action == Action::Unmap
                           && !mapped.contains(operation.region)));
        });
    return loops;
}

// "single buffer, 16777216 B: "
QString occasion(const Candidate &candidate, const Statements &statements)
{
    const Finding &finding = candidate.finding;
    const Bytes size = finding.evidence && finding.id != FindingId::AboveReported
                           ? finding.evidence->step.size
                           : 0_B;
    return QString("%1, %2 B: ")
        .arg(subjectText(finding.subject),
             QString::number((size > 0_B ? size : statements.largestRegion).count));
}

// clmemlab shows AMD's "Board (chip)", and the driver only the chip.
QString driversName(const Device &device)
{
    const QString name = qText(device.name);
    return familyOf(device) == DriverFamily::Amd && name.endsWith(')')
               ? name.section('(', -1).chopped(1)
               : name;
}

QString function(const QString &name, const QStringList &lines)
{
    return QString("static void %1(void)\n{\n    %2\n}\n\n").arg(name, lines.join("\n    "));
}

QString heading(const Candidate &candidate)
{
    const FindingId id = candidate.finding.id;
    const bool isAboutWorking = candidate.isMereRefusal || id == FindingId::AboveReported;
    return QString("/* A reproducer for %1, written by clmemlab. replay() has what it did.\n"
                   " *\n"
                   " *     cc reproducer.c -lOpenCL && ./a.out [part of another device's name]\n"
                   " *\n"
                   " * It exits with %2, and 125 when it cannot tell. */\n")
        .arg(candidate.isMereRefusal ? "a refusal" : "the finding \"" + qText(nameOf(id)) + '"',
             isAboutWorking ? "0 when all of it works, 1 when not"
                            : "1 while the fault is there, 0 once it is gone");
}

Statements statementsOf(const Candidate &candidate, const Replay &replay)
{
    constexpr int triesToMeetIt = 50;
    const Trial &trial = *candidate.trial;
    Statements statements;
    if (const auto large = largeBuffersOf(trial.device);
        large && std::ranges::count(trial.switches, large->setting()) > 0)
        statements.large = *large;
    statements.add(replay.setUp);
    statements.lines << "now->stage = Using;";
    if (candidate.finding.id != FindingId::Intermittent) {
        statements.add(replay.step);
        return statements;
    }
    const std::uint32_t lastHeld = statements.lastRegion;
    statements.lines << QString("for (int tries = 0; tries < %1; ++tries) {").arg(triesToMeetIt);
    statements.add(withoutReleasesUpTo(replay.step, lastHeld));
    statements.helpers << "release";
    statements.lines << QString("for (int r = REGIONS - 1; r > %1; --r)").arg(lastHeld)
                     << "    release(r);" << "}";
    return statements;
}

QString definitions(const Run &run, const Candidate &candidate, const Statements &statements)
{
    const Device &device = candidate.trial->device;
    const FindingId id = candidate.finding.id;
    const Layout layout = usualLayout(device);
    const bool wasRefused =
        candidate.finding.evidence.value_or(Attempt{}).outcome.status == Status::Refused;
    const bool mustWork = id == FindingId::AboveReported || id == FindingId::Leak
                          || (wasRefused && id != FindingId::LateFailure);
    const Bytes promised = id == FindingId::BelowReported
                               ? std::min(statements.largestRegion, device.maxAllocation)
                               : 0_B;
    QString text;
    const auto define = [&](const QString &name, const QString &value) {
        text += "#define " + name + ' ' + value + '\n';
    };
    const auto flag = [](bool set) { return set ? "1" : "0"; };
    define("DEVICE", cString(driversName(device)));
    define("EXPECTED", cString(occasion(candidate, statements) + expectation(id)));
    define("PROMISED", QString::number(promised.count) + "ULL");
    define("STATUS_IF_NOT_CREATED", flag(mustWork));
    define("STATUS_IF_REFUSED", flag(mustWork || id == FindingId::LateFailure));
    define("FAULT_IN_OPENING", flag(candidate.finding.subject == wholeDevice()));
    define("TIMEOUT", QString::number(qCeil(std::clamp(run.plan.timeout, 5.0, longestTimeout))));
    define("USES_SVM", flag(statements.usesSvm));
    define("CL_TARGET_OPENCL_VERSION",
           statements.usesSvm || statements.large.property != 0 ? "300" : "120");
    define("LARGE_PROPERTY", QString::number(statements.large.property));
    define("BLANK", QString::number(blankByte));
    define("SCRATCH", QString::number(scratchRegion));
    define("REGIONS", QString::number(statements.lastRegion + 1));
    define("HOST_SIZE", QString::number(std::max(statements.hostSize, 1_B).count) + "ULL");
    define("TILE", QString::number(layout.tile.count));
    define("GROUP_SIZE", QString::number(layout.groupSize));
    define("PROOF_OPTIONS",
           cString(qText(builtInKernel(proofFile, {}, layout).options) + statements.large.option));
    return text;
}

QString programFor(const Run &run, const Candidate &candidate, const Replay &replay)
{
    const Statements statements = statementsOf(candidate, replay);
    QStringList settings;
    std::ranges::transform(candidate.trial->variant, std::back_inserter(settings), settingInC);
    return heading(candidate) + definitions(run, candidate, statements) + kernelSources(statements)
           + '\n' + helperSources(QStringList{"base"} + statements.helpers)
           + function("setSwitches", settings) + function("replay", statements.lines)
           + helperSources({"main"}).trimmed() + '\n';
}

} // namespace

Result<QString> reproducerOf(const Run &run, std::optional<Focus> focus)
{
    const Trial *chosen = focus ? &run.trials.at(focus->trial) : nullptr;
    const std::vector<Candidate> all =
        focus ? std::vector{Candidate{chosen, findingsOf(*chosen).at(focus->finding)}}
              : candidatesIn(run);
    if (all.empty())
        return failure(Text::tr("This run has no finding, so there is no reproducer."));
    const auto &[trial, finding, isMereRefusal] = all.front();
    const auto isAFault = [](const Candidate &one) {
        return isFault(one.finding.id) && !one.isMereRefusal;
    };
    // A note's reproducer would hide a fault that has none.
    for (const Candidate &candidate : all)
        if (const auto replay = scenarioOf(*candidate.trial, candidate.finding);
            replay && isAFault(candidate) == isAFault(all.front()))
            return programFor(run, candidate, *replay);
    return failure(
        Text::tr("The finding %1 has no reproducer in C. This repeats it: %2")
            .arg(qText(nameOf(finding.id)), repeatCommand(run, *trial, finding.subject)));
}

} // namespace clmemlab
