#pragma once

#include "model/run.h"
#include "report/page.h"

namespace clmemlab {

// One card for each finding, whatever kinds of memory it was found in, and for findings with one
// cause.
std::vector<FindingCard> findingCards(const Trial &trial);

// Those of the experiments that a page is about.
void addFaults(Page &page, const Trial &trial, Topic topic);

} // namespace clmemlab
