#pragma once

#include "model/run.h"
#include "text/text.h"

// What things are called. These are the same in every language.
namespace clmemlab {

QString kindText(const std::optional<MemoryKind> &kind);
// "single buffer"
QString subjectText(const Subject &subject);
QString joined(const std::vector<std::string> &words, const QString &separator = " ");

// "PoCL", or else the name that the platform gives itself.
QString platformText(const Device &device);
// "AMD EPYC (Intel(R) OpenCL)". A name alone is the hardware's, whoever wrote the driver.
QString deviceTitle(const Device &device);

// "1024x1024x512"
QString shapeText(const Shape &shape);
// "float" or "cl_uint8": what NumPy would read otherwise has OpenCL's prefix.
QString elementText(const Volume &volume);
// "1024x1024x512:float", as the command takes it.
QString volumeArgument(const Volume &volume);

} // namespace clmemlab
