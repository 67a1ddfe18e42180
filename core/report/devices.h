#pragma once

#include "report/page.h"
#include "supervisor/survey.h"

namespace clmemlab {

QString typeText(DeviceType type);
// "PoCL", or else the name that the platform gives itself.
QString platformText(const Device &device);
// "AMD EPYC (Intel(R) OpenCL)". A name alone is the hardware's, whoever wrote the driver.
QString deviceTitle(const Device &device);
// "ocl-icd 2.3.1, with the layer libtrace.so"
QString loaderText(const Device &device);
// What stands above the table of devicePage().
QString reportedSentence(const Device &device);

// What a device reports about its memory.
Page devicePage(const Device &device);

Table deviceTable(const std::vector<Target> &targets);

// Drivers that do not work and GPUs that OpenCL does not show, each with what to do about it.
QStringList inventoryProblems(const Inventory &inventory);

} // namespace clmemlab
