#pragma once

#include "model/run.h"
#include "report/page.h"

#include <functional>

// Samples as curves and as text, whatever experiment they are from.
namespace clmemlab {

// "3206 GB/s" or "31.5 GB/s (disturbed)"; or else "zero-copy", "unsupported" and so on.
Text valueText(const Sample &sample);
// "3206 GB/s (3204 to 3207)"
Text spreadText(const Sample &sample);

// What "disturbed" means, if any of these was.
Text disturbanceText(const std::vector<Sample> &samples);

// Those with a value: in any series, or in one of these.
std::vector<Sample> measured(std::vector<Sample> samples,
                             const std::vector<std::string_view> &series = {});
std::vector<Sample> ofKind(std::vector<Sample> samples, std::optional<MemoryKind> kind);
// In the order in which they first come.
std::vector<MemoryKind> kindsOf(const std::vector<Sample> &samples);
// Lets the reader choose among several. Returns `wanted`, or else the first.
MemoryKind offerKinds(Page &page, const Text &label, const std::vector<MemoryKind> &kinds,
                      const Text &wanted);

Text titleOf(const Metric &metric);

// A series for each name that `nameOf` gives, against size or else `at`. Without it, one for each
// kind of memory, which looks the same in every plot.
std::vector<Series> curvesOf(const std::vector<Sample> &samples,
                             const std::function<Text(const Sample &)> &nameOf = {},
                             bool againstAt = false);

std::optional<Sample> peakOf(const Trial &trial, const Metric &metric,
                             std::optional<MemoryKind> kind);

Axis sizeAxis(const Text &label, bool logarithmic = true);
Axis rateAxis(bool logarithmic = false);

// What could not be measured in these experiments, and why.
Text gapsText(const Trial &trial, const std::vector<const Experiment *> &experiments);

} // namespace clmemlab
