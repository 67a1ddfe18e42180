#pragma once

#include "model/run.h"
#include "report/page.h"

// What `transfer` found.
namespace clmemlab {

// Which way is fastest at which size, and by how much.
Text transferSentence(const Trial &trial);

// `kind` is the memory to show route by route; without one, the fastest route of each kind.
void addTransfers(Page &page, const Trial &trial, const Text &kind = {});

} // namespace clmemlab
