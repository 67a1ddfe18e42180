#pragma once

#include "analysis/changes.h"
#include "text/text.h"

// Digests and their changes in words.
namespace clmemlab {

// "before, NVIDIA H100 (NVIDIA CUDA)"
QString fullName(const Digest &digest);
// "2. "
QString numbering(const std::vector<Digest> &digests, const Digest &digest);
// "2. H100": short enough for a legend, and never the same for two.
QString shortName(const std::vector<Digest> &digests, const Digest &digest);
Text headlineOf(const Digest &digest);
// The names and values of what may explain a difference, the same names for every digest.
QList<std::pair<Text, Text>> setUpOf(const Digest &digest);

Text figureName(const Sample &figure);
Text figureText(const Sample &figure);
Texts changeTexts(const std::vector<FigureChange> &changes);
// Lost kinds, worse figures and new faults.
Texts worseTexts(const Changes &changes);
Texts findingTexts(const Changes &changes);
Texts gapTexts(const std::vector<Digest> &digests);

} // namespace clmemlab
