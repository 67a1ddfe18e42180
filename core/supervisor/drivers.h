#pragma once

#include "model/plan.h"
#include <QProcessEnvironment>

namespace clmemlab {

// The library of each driver that the ICD loader would load in this environment.
QStringList installedDrivers(const QProcessEnvironment &environment);

// The environment for a worker whose loader sees only the .icd file in `vendorsFolder`.
QProcessEnvironment workerEnvironment(const Variant &variant, const QString &vendorsFolder);

// The variables that change how drivers treat memory, as NAME=VALUE. No other goes into a run.
std::vector<std::string> driverSwitches(const QProcessEnvironment &environment);

// The worker beside the program, or else in libexec.
QString workerProgram();

} // namespace clmemlab
