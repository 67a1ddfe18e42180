#pragma once

#include "model/run.h"
#include "report/page.h"

namespace clmemlab {

// "NVIDIA H100 80GB HBM3 (NVIDIA CUDA), driver 580.178.04"
Text trialTitle(const Trial &trial);
// Where a picture's figures come from.
Text sourceText(const Run &run, const Trial &trial);

// A sentence, reported against verified, and the findings. `running` says that more is to come.
Page overviewPage(const Run &run, const Trial &trial, bool running = false);

// Everything that a run found, for a terminal or a picture.
Page summaryPage(const Run &run);

} // namespace clmemlab
