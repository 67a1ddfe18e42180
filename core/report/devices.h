#pragma once

#include "control/survey.h"
#include "report/page.h"

namespace clmemlab {

Text typeText(DeviceType type);

// "ocl-icd 2.3.1, with the layer libtrace.so"
Text loaderText(const Device &device);
// What stands above the table of devicePage().
Text reportedSentence(const Device &device);

// What a device reports about its memory.
Page devicePage(const Device &device);

Table deviceTable(const std::vector<Target> &targets);

// Drivers that do not work and GPUs that OpenCL does not show, each with what to do about it.
Texts inventoryProblems(const Inventory &inventory);

} // namespace clmemlab
