#include "analysis/changes.h"

#include <map>

namespace clmemlab {
namespace {

// The findings of `one` that `other` looked for and did not have.
std::vector<Finding> findingsOnlyIn(const Digest &one, const Digest &other)
{
    std::vector<Finding> only;
    for (const Found &found : one.findings) {
        const Finding &finding = found.finding;
        const auto isSame = [&](const Found &twin) {
            return (countsAs(twin.finding, finding.id) || countsAs(finding, twin.finding.id))
                   && twin.finding.use == finding.use
                   && twin.finding.subject.kind == finding.subject.kind;
        };
        const auto covers = [&](const auto &tested) {
            return (tested.first == finding.subject || finding.subject == wholeDevice())
                   && tested.second >= std::max(found.from, 1_B);
        };
        if (std::ranges::none_of(other.findings, isSame)
            && std::ranges::any_of(other.tested, covers))
            only.push_back(finding);
    }
    return only;
}

// The larger, the more surely they are the same trial. 0 for another device.
int likeness(const Digest &one, const Digest &other)
{
    if (one.device().name != other.device().name)
        return 0;
    const bool sameCard = !one.pciAddress.empty() && one.pciAddress == other.pciAddress;
    int score = 1;
    // From what matters most.
    for (const bool same : {one.device().platform == other.device().platform, sameCard,
                            one.ordinal == other.ordinal, one.variant == other.variant})
        score = score * 2 + (same ? 1 : 0);
    return score;
}

const Digest *likestInFirstRun(const std::vector<Digest> &digests, const Digest &digest)
{
    const Digest *best = nullptr;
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
    return best;
}

} // namespace

const Digest &baselineOf(const std::vector<Digest> &digests, const Digest &digest)
{
    const Digest &itself = digests.at(static_cast<std::size_t>(&digest - digests.data()));
    if (digest.run == 0 && digests.back().run > 0)
        return itself;
    if (const Digest *likest = likestInFirstRun(digests, digest))
        return *likest;
    const bool isMerelyNew =
        digest.run > 0 && std::ranges::any_of(digests, [&](const Digest &other) {
            return other.run == digest.run && likestInFirstRun(digests, other);
        });
    return isMerelyNew ? itself : digests.front();
}

const Sample *counterpart(const Digest &digest, const Sample &figure)
{
    const std::vector<Sample> &figures = digest.figures.samples;
    const auto found = std::ranges::find_if(figures, [&](const Sample &other) {
        return other.subject == figure.subject && other.metric == figure.metric
               && other.series == figure.series;
    });
    return found == figures.end() ? nullptr : &*found;
}

bool Changes::isRegression() const
{
    return !worse.empty() || !lostKinds.empty()
           || std::ranges::any_of(appeared, isFault, &Finding::id);
}

Changes changesOf(const Digest &before, const Digest &after, double tolerance)
{
    Changes changes{.appeared = findingsOnlyIn(after, before),
                    .went = findingsOnlyIn(before, after)};
    // An excerpt from clinfo may simply stop before SVM.
    const bool wasMeasured = !after.tested.empty();
    for (const MemoryKind kind : before.device().kinds)
        if (wasMeasured && !supports(after.device(), kind))
            changes.lostKinds.push_back(kind);

    for (const Sample &earlier : before.figures.samples) {
        const Subject &subject = earlier.subject;
        const Sample *figure = counterpart(after, earlier);
        if (!figure && wasMeasured && subject.kind && supports(after.device(), *subject.kind)
            && std::ranges::count(after.figures.samples, subject, &Sample::subject) == 0
            && std::ranges::count(changes.notRepeated, subject) == 0)
            changes.notRepeated.push_back(subject);
        const Rank rank = figure ? rankOf(earlier, *figure, tolerance) : Rank::Unranked;
        if (rank == Rank::Worse)
            changes.worse.push_back({earlier, *figure});
        if (rank == Rank::NotJudged)
            changes.notJudged.push_back({earlier, *figure});
        // A speed that is not judged has still been held against the wider bound.
        changes.comparable |= subject != wholeDevice() && rank != Rank::Unranked
                              && (rank != Rank::NotJudged || earlier.unit != Unit::Bytes);
    }
    return changes;
}

Gaps gapsOf(const std::vector<Digest> &digests)
{
    Gaps gaps;
    std::map<std::size_t, std::vector<const Digest *>>
        metBy; // the first run's trials, by later run
    for (const Digest &digest : digests) {
        if (!digest.finished)
            gaps.unfinished.push_back(&digest);
        if (digest.run > 0)
            metBy[digest.run].push_back(&baselineOf(digests, digest));
    }
    for (const Digest &first : digests) {
        const auto lacksIt = [&](const auto &later) {
            return std::ranges::count(later.second, &first) == 0;
        };
        if (first.run == 0 && first.variant.empty() && std::ranges::any_of(metBy, lacksIt))
            gaps.missingLater.push_back(&first);
    }
    return gaps;
}

std::optional<bool> hasRegression(const std::vector<Digest> &digests, double tolerance)
{
    bool comparable = false;
    for (const Digest &digest : digests) {
        const Digest &baseline = baselineOf(digests, digest);
        if (&baseline == &digest)
            continue;
        const Changes changes = changesOf(baseline, digest, tolerance);
        if (changes.isRegression())
            return true;
        comparable |= changes.comparable;
    }
    return comparable && !gapsOf(digests).any() ? std::optional(false) : std::nullopt;
}

} // namespace clmemlab
