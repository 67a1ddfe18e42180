#pragma once

#include "report/formats/reproducer/statements.h"

// The parts of a reproducer that are quoted from the product.
namespace clmemlab {

// The pattern's macros, and a string for each kernel file with only what is used of it.
QString kernelSources(const Statements &statements);
// These files of resources/reproducer, each once and after those that it includes.
QString helperSources(const QStringList &names);

} // namespace clmemlab
