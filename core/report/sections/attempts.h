#pragma once

#include "model/run.h"
#include "report/page.h"

// How a search got to its answer.
namespace clmemlab {

Plot attemptPlot(const Trial &trial, const Subject &subject, std::optional<Bytes> reported);
Table attemptTable(const Trial &trial, const Subject &subject);

} // namespace clmemlab
