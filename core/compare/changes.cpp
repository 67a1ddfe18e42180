#include "compare/changes.h"

#include "report/curves.h"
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

} // namespace

const Digest &baselineOf(const std::vector<Digest> &digests, const Digest &digest)
{
    for (const Digest &first : digests) {
        if (first.run != 0 || digest.run == 0)
            break;
        if (first.device.name == digest.device.name && first.variant == digest.variant)
            return first;
    }
    return digests.front();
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
    for (const Sample &figure : after.figures) {
        const Sample *earlier = counterpart(before, figure);
        const Rank rank = earlier ? rankOf(*earlier, figure, tolerance) : Rank::Unranked;
        changes.comparable |= rank != Rank::Unranked;
        if (rank == Rank::Worse)
            changes.worse << Text::tr("%1 from %2 to %3")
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

std::optional<bool> hasRegression(const std::vector<Digest> &digests, double tolerance)
{
    bool comparable = false;
    for (const Digest &digest : digests) {
        if (&digest == &digests.front() || (digest.run == 0 && digests.back().run > 0))
            continue;
        const Changes changes = changesOf(baselineOf(digests, digest), digest, tolerance);
        if (!changes.worse.isEmpty())
            return true;
        comparable |= changes.comparable;
    }
    return comparable ? std::optional(false) : std::nullopt;
}

} // namespace clmemlab
