#pragma once

#include "model/plan.h"
#include <QProcessEnvironment>

namespace clmemlab {

// The library of each driver that is registered in the usual places. A loader may know of others.
QStringList installedDrivers(const QProcessEnvironment &environment);

// The environment for a worker whose loader sees only the .icd file in `vendorsFolder`, if one is
// given.
QProcessEnvironment workerEnvironment(const Variant &variant, const QString &vendorsFolder);

// The variables that change how drivers treat memory, as NAME=VALUE. No other goes into a run.
std::vector<std::string> driverSwitches(const QProcessEnvironment &environment);

// The folder in which drivers keep compiled kernels, if it cannot be written. PoCL then shows no
// device.
QString unwritableCacheFolder();

// The worker beside the program, or else in libexec.
QString workerProgram();

} // namespace clmemlab
