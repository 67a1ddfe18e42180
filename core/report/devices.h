#pragma once

#include "report/page.h"
#include "supervisor/survey.h"

namespace clmemlab {

QString typeText(DeviceType type);

// What a device reports about its memory.
Page devicePage(const Device &device);

Table deviceTable(const std::vector<Target> &targets);

// Drivers that do not work and GPUs that OpenCL does not show, each with what to do about it.
QStringList inventoryProblems(const Inventory &inventory);

} // namespace clmemlab
