#pragma once

#include "model/run.h"
#include "report/page.h"

#include <functional>

// Samples as curves and as text, whatever experiment they are from.
namespace clmemlab {

// "3206 GB/s" or "31.5 GB/s (disturbed)"; or else "zero-copy", "unsupported" and so on.
QString valueText(const Sample &sample);
// "3206 GB/s (3204 to 3207)"
QString spreadText(const Sample &sample);

// What "disturbed" means, if any of these was.
QString disturbanceText(const std::vector<Sample> &samples);

// Those with a value, in one of these series.
std::vector<Sample> measured(std::vector<Sample> samples, const QStringList &series = {});

// A series for each name that `nameOf` gives, against size or else `at`. Without it, one for each
// kind of memory, which looks the same in every plot.
std::vector<Series> curvesOf(const std::vector<Sample> &samples,
                             const std::function<QString(const Sample &)> &nameOf = {},
                             bool againstAt = false);

Axis sizeAxis(const QString &label, bool logarithmic = true);
Axis rateAxis(bool logarithmic = false);

// What could not be measured in these experiments, and why.
QString gapsText(const Trial &trial, const QStringList &experiments);

} // namespace clmemlab
