#include "compare/digest.h"

#include "findings/coverage.h"
#include "library/load.h"
#include "report/csv.h"
#include "report/devices.h"
#include "report/language.h"
#include "report/limits.h"
#include "report/outcomes.h"
#include "report/overview.h"
#include "report/verdicts.h"
#include "supervisor/identity.h"

#include <QtConcurrentMap>

#include <numeric>

namespace clmemlab {

namespace {

QList<std::pair<QString, QString>> setUpOf(const Run &run, const Trial &trial)
{
    const Device &device = trial.device;
    const auto size = [](const std::optional<Bytes> &bytes) {
        return bytes > 0_B ? sizeText(bytes.value_or(0_B)) : QString();
    };
    return {{Text::tr("Device"), qText(device.name)},
            {Text::tr("Platform"), qText(device.platform)},
            {Text::tr("Driver"), qText(device.driver)},
            {Text::tr("Driver build"), qText(device.driverBuild).left(12)},
            {Text::tr("Version"), qText(device.version).section(' ', 0, 1)},
            {Text::tr("Loader"), loaderText(device)},
            {Text::tr("Variant"), variantText(trial.variant)},
            {Text::tr("Switches"), variantText(trial.switches)},
            {Text::tr("System"), qText(run.host.system)},
            {Text::tr("Kernel"), qText(run.host.kernel)},
            {Text::tr("Host memory"), size(run.host.memory.total)},
            {Text::tr("Budget"), size(run.plan.budget)},
            {Text::tr("Chunk"), size(run.plan.chunk)},
            {Text::tr("Oversubscribed"), run.plan.oversubscribe ? Text::tr("yes") : QString()},
            {Text::tr("Date"), qText(run.started).left(16).replace('T', ' ')},
            {"clmemlab", qText(run.program)}};
}

bool isFigure(const Sample &sample)
{
    const std::string &experiment = sample.subject.experiment;
    return (sample.metric == "verified_bytes" && experiment != "fit") || sample.series == "peak"
           || experiment == "latency" || (experiment == "transfer" && sample.unit == Unit::Rate);
}

// Of a sweep, the last and largest size stands for it.
void addFigure(std::vector<Sample> &figures, const Trial &trial, Sample sample)
{
    // Without a counter, nothing says that it was not.
    if (sample.unit == Unit::Bytes && sample.status == Status::Refused && !sample.reason
        && !isDriversLimit(trial, sample))
        sample.reason = Reason::FreeMemory;
    if (!figures.empty() && figures.back().subject == sample.subject
        && figures.back().metric == sample.metric && figures.back().series == sample.series)
        figures.pop_back();
    figures.push_back(sample);
}

Digest digestOf(const Run &run, const Trial &trial, bool withCurves)
{
    QStringList name{qText(run.label), deviceTitle(trial.device), variantText(trial.variant)};
    name.removeAll(QString());
    Digest digest{.finished = !run.origin.empty() || isFinished(run.plan, trial),
                  .name = printable(name.join(", ")).simplified(),
                  .source = sourceText(run, trial),
                  .headline = singleSentence(trial),
                  .device = trial.device,
                  .variant = trial.variant,
                  .setUp = setUpOf(run, trial)};
    for (const Sample &sample : trial.samples) {
        if (sample.value && isFigure(sample))
            addFigure(digest.figures, trial, sample);
        if (withCurves && sample.value)
            digest.curves.push_back(sample);
    }
    for (const Attempt &attempt : trial.attempts) {
        if (digest.tested.empty() || digest.tested.back().first != attempt.subject)
            digest.tested.emplace_back(attempt.subject, 0_B);
        Bytes &reach = digest.tested.back().second;
        reach = isFailure(attempt.outcome.status)
                    ? largestSize
                    : std::max(reach, attempt.outcome.ok() ? attempt.step.size : 0_B);
    }
    for (const Finding &finding : findingsOf(trial)) {
        const Bytes from =
            finding.id == FindingId::AboveReported ? trial.device.maxAllocation + 1_B
            : finding.evidence
                ? std::max(finding.evidence->step.size,
                           finding.evidence->outcome.call.value_or(Call{}).range.size)
                : finding.measurement.value_or(Sample{}).size.value_or(0_B);
        digest.findings.push_back({finding.id, finding.subject, from});
        if (digest.headline.isEmpty())
            digest.headline = findingSentence(trial, finding);
    }
    return digest;
}

} // namespace

std::vector<Digest> digestsOf(const Run &run, bool withCurves)
{
    const Run shared = anonymous(run);
    std::vector<Digest> digests;
    for (const Trial &trial : run.trials) {
        Digest digest = digestOf(shared, shared.trials[digests.size()], withCurves);
        // These tell trials apart, and are never shown.
        digest.device.pciAddress = trial.device.pciAddress;
        digest.variant = trial.variant;
        digest.ordinal =
            static_cast<std::size_t>(std::ranges::count_if(digests, [&](const Digest &other) {
                return other.device.name == trial.device.name
                       && other.device.platform == trial.device.platform
                       && other.variant == trial.variant;
            }));
        digest.finished = digest.finished && (run.complete || &trial != &run.trials.back());
        digests.push_back(std::move(digest));
    }
    return digests;
}

Loaded loadDigests(const QList<Selected> &files, bool withCsv)
{
    const auto load = [few = std::cmp_less_equal(files.size(), mostSideBySide), withCsv,
                       wasForFile = isForFile()](const Selected &file) {
        const ForFile onThisThread(wasForFile);
        const auto run = file.run ? Result<Run>(*file.run) : loadRun(file.path);
        if (!run)
            return Loaded{.errors = {run.error()}};
        const auto all = digestsOf(*run, few);
        return Loaded{file.trial ? std::vector{all[std::min(*file.trial, all.size() - 1)]} : all,
                      withCsv ? QByteArrayList{toCsv(*run)} : QByteArrayList()};
    };
    Loaded loaded;
    for (Loaded &one : QtConcurrent::blockingMapped<std::vector<Loaded>>(files, load)) {
        const std::size_t run = loaded.digests.empty() ? 0 : loaded.digests.back().run + 1;
        for (Digest &digest : one.digests)
            loaded.digests.emplace_back(std::move(digest)).run = run;
        loaded.csvs << one.csvs;
        loaded.errors << one.errors;
    }
    return loaded;
}

} // namespace clmemlab
