#pragma once

#include "compare/digest.h"
#include "findings/ranking.h"

namespace clmemlab {

constexpr double usualTolerance = 0.1;

// What a trial is held against: the same device and variant in the first run, or else that device's
// baseline there, or else the first trial.
const Digest &baselineOf(const std::vector<Digest> &digests, const Digest &digest);
// The same figure in another trial, if it has it.
const Sample *counterpart(const Digest &digest, const Sample &figure);
QList<std::pair<QString, Bytes Device::*>> reportedSizes();
QString figureName(const Sample &figure);
QString figureText(const Sample &figure);

struct Changes
{
    QStringList worse{};     // figures, kinds of memory that went, and faults that are new
    QStringList notJudged{}; // figures that other programs may have changed
    QStringList findings{};  // that appeared or went, in what both tested
    bool comparable = false;
};

Changes changesOf(const Digest &before, const Digest &after, double tolerance);

// Why "no regression" would say more than was checked: a run is unfinished, or lacks a device.
QStringList gapsOf(const std::vector<Digest> &digests);

// Whether a later run is worse than the first. Nothing when it is not, but there are gaps or no
// figure could be ranked.
std::optional<bool> hasRegression(const std::vector<Digest> &digests, double tolerance);

} // namespace clmemlab
