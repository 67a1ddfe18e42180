#pragma once

#include "model/run.h"
#include "report/page.h"

// What `single` and `chunked` found.
namespace clmemlab {

// Of the first kind of memory that has one.
std::optional<Sample> headlineLimit(const Trial &trial, const Metric &verified);

// "One buffer holds 78.66 GiB, 3.97 times the reported 19.79 GiB." Empty with nothing to say.
Text singleSentence(const Trial &trial);
Text chunkedSentence(const Trial &trial);

// Where each kind of memory is, on a device that has memory of its own.
Text placesSentence(const Trial &trial);

// Says so where a size is more than the card had, because the driver went on in host memory.
Text hostFallbackSentence(const Trial &trial);

// Limits and refusals below what is reported that are no finding, each with the reason.
Text unexplainedLimits(const Trial &trial);

Plot singlePlot(const Trial &trial);
Plot chunkedPlot(const Trial &trial);

// A table of every search, and how to go further where a budget ended one.
void addLimitTable(Page &page, const Trial &trial);

// `search` is the one whose attempts are shown.
Page limitsPage(const Trial &trial, const Text &search);

} // namespace clmemlab
