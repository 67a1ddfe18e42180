#pragma once

#include "model/run.h"
#include "report/page.h"

// How a program should move so many bytes, by what `transfer` found.

namespace clmemlab {

constexpr Bytes usualMove = 64_MiB;

// "clEnqueueWriteBuffer and clEnqueueReadBuffer, pinned host memory"
Text routeText(MemoryKind kind, std::string_view route);

// The answer in a sentence, and every route in the order of its time. Nothing without `transfer`.
void addMoving(Page &page, const Trial &trial, Bytes size);

} // namespace clmemlab
