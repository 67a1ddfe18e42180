#pragma once

#include "model/run.h"
#include "report/page.h"

// What `paging` found.
namespace clmemlab {

Text pagingSentence(const Trial &trial);
Tile pagingTile(const Trial &trial);

// `kind` is the memory whose chunks and counters are shown; the first by default.
void addPaging(Page &page, const Trial &trial, const Text &kind = {});
Page pagingPage(const Trial &trial, const Text &kind);

} // namespace clmemlab
