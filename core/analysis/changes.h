#pragma once

#include "analysis/digest.h"
#include "analysis/ranking.h"

namespace clmemlab {

constexpr double usualTolerance = 0.1;

// What a trial is held against: the same device and variant in the first run, or else that device's
// baseline there. A run with none of the first one's devices is held against its first trial; a
// device that is merely new has only itself.
const Digest &baselineOf(const std::vector<Digest> &digests, const Digest &digest);
// The same figure in another trial, if it has it.
const Sample *counterpart(const Digest &digest, const Sample &figure);

struct FigureChange
{
    Sample before{};
    Sample after{};
};

struct Changes
{
    std::vector<FigureChange> worse{};
    std::vector<FigureChange> notJudged{}; // other programs may have caused these
    std::vector<MemoryKind> lostKinds{};
    std::vector<Subject> notRepeated{}; // the earlier run has figures of these, and the later none
    std::vector<Finding> appeared{};    // these two are in what both tested
    std::vector<Finding> went{};
    bool comparable = false; // some measured figure could have shown a regression

    [[nodiscard]] bool isRegression() const;
};

Changes changesOf(const Digest &before, const Digest &after, double tolerance);

// Why "no regression" would say more than was checked.
struct Gaps
{
    std::vector<const Digest *> unfinished{};
    std::vector<const Digest *> missingLater{};

    [[nodiscard]] bool any() const { return !unfinished.empty() || !missingLater.empty(); }
};

Gaps gapsOf(const std::vector<Digest> &digests);

// Whether a later run is worse than the first. Nothing when it is not, but there are gaps or no
// figure could be ranked.
std::optional<bool> hasRegression(const std::vector<Digest> &digests, double tolerance);

} // namespace clmemlab
