#pragma once

#include "model/run.h"
#include "report/page.h"

// What an experiment found, shown by its catalogue entry alone.
namespace clmemlab {

// A plot for each metric that asks for one, and a table of every figure.
void addExperiment(Page &page, const Trial &trial, const Experiment &experiment);

} // namespace clmemlab
