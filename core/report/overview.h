#pragma once

#include "analysis/findings.h"
#include "report/sections/moving.h"

namespace clmemlab {

// "NVIDIA H100 80GB HBM3 (NVIDIA CUDA), driver 580.178.04"
Text trialTitle(const Trial &trial);
// Where a picture's figures come from.
Text sourceText(const Run &run, const Trial &trial);

// The answer to the run's main question, in a sentence. Empty with nothing to say.
Text headlineOf(const Run &run, const Trial &trial);

// One screen: the worst fault or the headline, the main figures, and the other findings' titles.
// `running` says that more is to come.
Page overviewPage(const Run &run, const Trial &trial, bool running = false);

// Everything that a run found, for a terminal or a document. Routes are ranked for `moved` bytes.
Page summaryPage(const Run &run, Bytes moved = usualMove);

// One picture for an issue tracker.
Page cardPage(const Run &run, std::optional<Focus> focus = {});

} // namespace clmemlab
