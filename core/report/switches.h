#pragma once

#include "model/run.h"
#include "report/page.h"

namespace clmemlab {

// Environment variables that change a driver's limits, and what a run's variants showed.

struct Switch
{
    QString setting{}; // NAME=VALUE, with a value worth trying
    Text effect{};
    bool obsolete = false;
};

std::vector<Switch> switchesFor(const Device &device);
Table switchTable(const Device &device);
// Where a switch is known to lift the wall that a trial found, this says so and offers to try it.
void addRemedy(Page &page, const Run &run, const Trial &trial);

// What a variant changed beside its baseline. Empty for a baseline.
Text variantSentence(const Run &run, const Trial &trial);

} // namespace clmemlab
