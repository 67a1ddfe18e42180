#pragma once

#include "model/run.h"
#include "report/page.h"

// What `transfer` found.

namespace clmemlab {

Tile transferTile(const Trial &trial);

// `moved` is the size that routes are ranked for. `kind` is the memory whose routes are plotted; by
// default each kind's fastest is.
void addTransfers(Page &page, const Trial &trial, Bytes moved, const Text &kind = {});
Page transfersPage(const Trial &trial, Bytes moved, const Text &kind);

} // namespace clmemlab
