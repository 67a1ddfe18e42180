#include "compare/digest.h"

#include "library/load.h"
#include "report/language.h"
#include "report/limits.h"
#include "report/outcomes.h"
#include "report/overview.h"
#include "report/verdicts.h"
#include "supervisor/drivertext.h"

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
            {Text::tr("Driver"), qText(device.driver)},
            {Text::tr("Driver build"), qText(device.driverBuild).left(12)},
            {Text::tr("Version"), qText(device.version).section(' ', 0, 1)},
            {Text::tr("Variant"), withoutIdentity(variantText(trial.variant))},
            {Text::tr("Switches"), withoutIdentity(variantText(trial.switches))},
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
void addFigure(std::vector<Sample> &figures, const Sample &sample)
{
    const bool continues = !figures.empty() && figures.back().subject == sample.subject
                           && figures.back().metric == sample.metric
                           && figures.back().series == sample.series;
    (continues ? figures.back() : figures.emplace_back()) = sample;
}

Digest digestOf(const Run &run, const Trial &trial, bool withCurves)
{
    QStringList name{qText(run.label), qText(trial.device.name), variantText(trial.variant)};
    name.removeAll(QString());
    Digest digest{.name = withoutIdentity(name.join(", ").simplified()),
                  .source = withoutIdentity(sourceText(run, trial)),
                  .headline = singleSentence(trial),
                  .device = trial.device,
                  .variant = trial.variant,
                  .setUp = setUpOf(run, trial)};
    for (const Sample &sample : trial.samples) {
        if (sample.value && isFigure(sample))
            addFigure(digest.figures, sample);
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
    std::vector<Digest> digests;
    std::ranges::transform(run.trials, std::back_inserter(digests),
                           [&](const Trial &trial) { return digestOf(run, trial, withCurves); });
    return digests;
}

Loaded loadDigests(const QList<Selected> &files)
{
    const auto load = [few = std::cmp_less_equal(files.size(), mostSideBySide),
                       wasForFile = isForFile()](const Selected &file) {
        const ForFile onThisThread(wasForFile);
        return loadRun(file.path).map([&](const Run &run) {
            const auto all = digestsOf(run, few);
            return file.trial ? std::vector{all[std::min(*file.trial, all.size() - 1)]} : all;
        });
    };
    Loaded loaded;
    for (auto &digests :
         QtConcurrent::blockingMapped<std::vector<Result<std::vector<Digest>>>>(files, load)) {
        const std::size_t run = loaded.digests.empty() ? 0 : loaded.digests.back().run + 1;
        if (!digests)
            loaded.errors << digests.error();
        else
            for (Digest &digest : *digests)
                loaded.digests.emplace_back(std::move(digest)).run = run;
    }
    return loaded;
}

} // namespace clmemlab
