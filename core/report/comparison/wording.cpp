#include "report/comparison/wording.h"

#include "report/curves.h"
#include "report/devices.h"
#include "report/sections/limits.h"
#include "text/findings.h"
#include "text/outcomes.h"

namespace clmemlab {
namespace {

QString findingName(const Finding &finding)
{
    return (qText(nameOf(finding.id)) + ' ' + kindText(finding.subject.kind)).trimmed();
}

} // namespace

QString fullName(const Digest &digest)
{
    QStringList name{qText(digest.outline.label), deviceTitle(digest.device()),
                     joined(digest.figures.variant)};
    name.removeAll(QString());
    return printable(name.join(", ")).simplified();
}

QString numbering(const std::vector<Digest> &digests, const Digest &digest)
{
    return QString::number(&digest - digests.data() + 1) + ". ";
}

QString shortName(const std::vector<Digest> &digests, const Digest &digest)
{
    constexpr qsizetype longest = 48;
    QString name = fullName(digest);
    // The platform stays, because it says whose driver this is.
    const QString platform = platformText(digest.device()).left(longest / 2);
    if (name.size() > longest) {
        const QString tail = platform.isEmpty() ? QString() : " (" + platform + ')';
        name.remove(" (" + platformText(digest.device()) + ')');
        const qsizetype half = (longest - tail.size()) / 2;
        if (name.size() > half * 2)
            name = name.first(half) + u'…' + name.last(half - 1);
        name += tail;
    }
    return numbering(digests, digest) + name;
}

Text headlineOf(const Digest &digest)
{
    if (!digest.findings.empty() && isFault(digest.findings.front().finding.id))
        return findingSentence(digest.figures, digest.findings.front().finding);
    if (Text sentence = singleSentence(digest.figures); !sentence.isEmpty())
        return sentence;
    if (!digest.findings.empty())
        return findingSentence(digest.figures, digest.findings.front().finding);
    return Text::tr("It reports %1 in one allocation, which was not tested.")
        .arg(sizeText(digest.device().maxAllocation));
}

QList<std::pair<Text, Text>> setUpOf(const Digest &digest)
{
    const Run &run = digest.outline;
    const Device &device = digest.device();
    const auto size = [](const std::optional<Bytes> &bytes) {
        return bytes > 0_B ? sizeText(bytes.value_or(0_B)) : Text();
    };
    return {{Text::tr("Device"), qText(device.name)},
            {Text::tr("Platform"), qText(device.platform)},
            {Text::tr("Driver"), qText(device.driver)},
            {Text::tr("Driver build"), qText(device.driverBuild).left(12)},
            {Text::tr("Version"), qText(device.version).section(' ', 0, 1)},
            {Text::tr("Loader"), loaderText(device)},
            {Text::tr("Variant"), joined(digest.figures.variant)},
            {Text::tr("Switches"), joined(digest.figures.switches)},
            {Text::tr("System"), qText(run.host.system)},
            {Text::tr("Kernel"), qText(run.host.kernel)},
            {Text::tr("Host memory"), size(run.host.memory.total)},
            {Text::tr("Budget"), size(run.plan.budget)},
            {Text::tr("Chunk"), size(run.plan.chunk)},
            {Text::tr("Oversubscribed"), run.plan.oversubscribe ? Text::tr("yes") : Text()},
            {Text::tr("Date"), qText(run.started).left(16).replace('T', ' ')},
            {"clmemlab", qText(run.program)}};
}

Text figureName(const Sample &figure)
{
    if (const Metric *metric = metricOf(figure);
        metric && experimentNamed(metric->experiment)->topic == Topic::Own)
        return (titleOf(*metric) + ", " + kindText(figure.subject.kind) + ' '
                + qText(figure.series))
            .trimmed();
    for (const Metric &reported : {catalogue::Reported::maximum, catalogue::Reported::global})
        if (isOf(figure, reported))
            return titleOf(reported);
    if (figure.unit != Unit::Rate)
        return subjectText(figure.subject);
    return QString("%1 %2, %3")
        .arg(kindText(figure.subject.kind), qText(figure.metric), qText(figure.series));
}

Text figureText(const Sample &figure)
{
    return figure.unit == Unit::Bytes ? limitText(figure) : valueText(figure);
}

Texts changeTexts(const std::vector<FigureChange> &changes)
{
    Texts texts;
    for (const auto &[before, after] : changes)
        texts << Text::tr("%1 from %2 to %3")
                     .arg(figureName(after), figureText(before), figureText(after));
    return texts;
}

Texts worseTexts(const Changes &changes)
{
    Texts texts;
    for (const MemoryKind kind : changes.lostKinds)
        texts << Text::tr("%1 memory is no longer offered").arg(kindText(kind));
    texts += changeTexts(changes.worse);
    for (const Finding &finding : changes.appeared)
        if (isFault(finding.id))
            texts << Text::tr("%1 appeared").arg(findingName(finding));
    return texts;
}

Texts findingTexts(const Changes &changes)
{
    Texts texts;
    for (const Finding &finding : changes.appeared)
        texts << Text::tr("%1 appeared").arg(findingName(finding));
    for (const Finding &finding : changes.went)
        texts << Text::tr("%1 went").arg(findingName(finding));
    return texts;
}

Texts gapTexts(const std::vector<Digest> &digests)
{
    const Gaps gaps = gapsOf(digests);
    Texts texts;
    for (const Digest *digest : gaps.unfinished)
        texts << Text::tr("%1 is unfinished, so its results are partial.")
                     .arg(shortName(digests, *digest));
    for (const Digest *digest : gaps.missingLater)
        texts << Text::tr("%1 is missing from a later run.").arg(shortName(digests, *digest));
    return texts;
}

} // namespace clmemlab
