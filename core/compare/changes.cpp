#include "compare/changes.h"

#include "compare/overlays.h"
#include "report/curves.h"
#include "report/devices.h"
#include "report/outcomes.h"

namespace clmemlab {

namespace {

// The findings of `one` that `other` looked for and did not have.
std::vector<Found> findingsOnlyIn(const Digest &one, const Digest &other)
{
    auto only = one.findings;
    std::erase_if(only, [&](const Found &found) {
        const auto isSame = [&](const Found &twin) {
            return twin.id == found.id && twin.subject.kind == found.subject.kind;
        };
        const auto covers = [&](const auto &tested) {
            return (tested.first == found.subject || found.subject == wholeDevice())
                   && tested.second >= std::max(found.from, 1_B);
        };
        return std::ranges::any_of(other.findings, isSame)
               || std::ranges::none_of(other.tested, covers);
    });
    return only;
}

// The larger, the more surely they are the same trial. 0 for another device.
int likeness(const Digest &one, const Digest &other)
{
    if (one.device.name != other.device.name)
        return 0;
    // From what matters most.
    const bool sameCard =
        !one.device.pciAddress.empty() && one.device.pciAddress == other.device.pciAddress;
    int score = 1;
    for (const bool same : {one.device.platform == other.device.platform, sameCard,
                            one.ordinal == other.ordinal, one.variant == other.variant})
        score = score * 2 + (same ? 1 : 0);
    return score;
}

void addReported(Changes &changes, const Device &before, const Device &after, double tolerance)
{
    for (const auto &[name, size] : reportedSizes())
        if (rankOf({.value = (before.*size).real()}, {.value = (after.*size).real()}, tolerance)
            == Rank::Worse)
            changes.worse << Text::tr("%1 from %2 to %3")
                                 .arg(name, sizeText(before.*size), sizeText(after.*size));
}

bool isJudged(const std::vector<Digest> &digests, const Digest &digest)
{
    return &digest != &digests.front() && (digest.run > 0 || digests.back().run == 0);
}

} // namespace

QList<std::pair<QString, Bytes Device::*>> reportedSizes()
{
    return {{Text::tr("reported maximum"), &Device::maxAllocation},
            {Text::tr("reported global"), &Device::globalSize}};
}

const Digest &baselineOf(const std::vector<Digest> &digests, const Digest &digest)
{
    const Digest *best = &digests.front();
    int bestScore = 0;
    for (const Digest &first : digests) {
        if (first.run != 0)
            break;
        // Within the first run, a variant is held against its own device's baseline.
        const bool eligible = digest.run > 0 || (first.variant.empty() && !digest.variant.empty());
        if (const int score = eligible ? likeness(first, digest) : 0; score > bestScore) {
            best = &first;
            bestScore = score;
        }
    }
    return *best;
}

const Sample *counterpart(const Digest &digest, const Sample &figure)
{
    const auto found = std::ranges::find_if(digest.figures, [&](const Sample &other) {
        return other.subject == figure.subject && other.metric == figure.metric
               && other.series == figure.series;
    });
    return found == digest.figures.end() ? nullptr : &*found;
}

QString figureName(const Sample &figure)
{
    if (figure.unit != Unit::Rate)
        return subjectText(figure.subject);
    return QString("%1 %2, %3")
        .arg(kindText(figure.subject.kind), qText(figure.metric), qText(figure.series));
}

QString figureText(const Sample &figure)
{
    return figure.unit == Unit::Bytes ? limitText(figure) : valueText(figure);
}

Changes changesOf(const Digest &before, const Digest &after, double tolerance)
{
    Changes changes;
    addReported(changes, before.device, after.device, tolerance);
    // An excerpt from clinfo may simply stop before SVM.
    for (const MemoryKind kind :
         after.tested.empty() ? std::vector<MemoryKind>() : before.device.kinds)
        if (!supports(after.device, kind))
            changes.worse << Text::tr("%1 memory is no longer offered").arg(kindText(kind));
    for (const Sample &figure : after.figures) {
        const Sample *earlier = counterpart(before, figure);
        const Rank rank = earlier ? rankOf(*earlier, figure, tolerance) : Rank::Unranked;
        // A speed that is not judged has still been held against the wider bound.
        changes.comparable |=
            rank != Rank::Unranked && (rank != Rank::NotJudged || figure.unit != Unit::Bytes);
        if (rank == Rank::Worse || rank == Rank::NotJudged)
            (rank == Rank::Worse ? changes.worse : changes.notJudged)
                << Text::tr("%1 from %2 to %3")
                       .arg(figureName(figure), figureText(*earlier), figureText(figure));
    }
    const auto text = [](const auto &finding) {
        return (qText(nameOf(finding.id)) + ' ' + kindText(finding.subject.kind)).trimmed();
    };
    for (const auto &finding : findingsOnlyIn(after, before)) {
        changes.findings << Text::tr("%1 appeared").arg(text(finding));
        if (isFault(finding.id))
            changes.worse << changes.findings.last();
    }
    for (const auto &finding : findingsOnlyIn(before, after))
        changes.findings << Text::tr("%1 went").arg(text(finding));
    return changes;
}

QStringList gapsOf(const std::vector<Digest> &digests)
{
    QStringList gaps;
    std::map<std::size_t, std::vector<const Digest *>>
        metBy; // the first run's trials, by later run
    for (const Digest &digest : digests) {
        if (!digest.finished)
            gaps << Text::tr("%1 is unfinished, so its results are partial.")
                        .arg(shortName(digests, digest));
        if (digest.run > 0)
            metBy[digest.run].push_back(&baselineOf(digests, digest));
    }
    for (const Digest &first : digests) {
        if (first.run > 0)
            break;
        const auto lacksIt = [&](const auto &later) {
            return std::ranges::count(later.second, &first) == 0;
        };
        if (first.variant.empty() && std::ranges::any_of(metBy, lacksIt))
            gaps << Text::tr("%1 is missing from a later run.").arg(shortName(digests, first));
    }
    return gaps;
}

std::optional<bool> hasRegression(const std::vector<Digest> &digests, double tolerance)
{
    bool comparable = false;
    for (const Digest &digest : digests) {
        if (!isJudged(digests, digest))
            continue;
        const Changes changes = changesOf(baselineOf(digests, digest), digest, tolerance);
        if (!changes.worse.isEmpty())
            return true;
        comparable |= changes.comparable;
    }
    return comparable && gapsOf(digests).isEmpty() ? std::optional(false) : std::nullopt;
}

} // namespace clmemlab
