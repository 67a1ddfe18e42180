#pragma once

#include "model/run.h"
#include "text/names.h"
#include "text/numbers.h"

// Attempts and samples in words.
namespace clmemlab {

// "clFinish (kernel fill) gave CL_OUT_OF_RESOURCES (-5)"
Text outcomeText(const Outcome &outcome);
// "CL_OUT_OF_RESOURCES (-5)"
Text errorText(const Outcome &outcome);
// An outcome with the size before it.
Text attemptText(const Attempt &attempt);

Text reasonText(Reason reason);
// How to get past a limit that clmemlab set itself; empty for any other reason.
Text furtherText(Reason reason);

// For a cell of a table: "ok", "wrong data", "not tested".
Text statusText(Status status);
// For a table's cell that has no figure.
Text absentText();
// "at least 4 GiB", "2 GiB to 3 GiB", "unsupported"
Text limitText(const Sample &limit);
// What ended a measurement, if anything did.
Text detailText(const Trial &trial, const Sample &sample);

// The sizes of a plan to the byte, and the ceiling of an oversubscribed one.
Texts planEcho(const Plan &plan);

// What is being done now, for a progress line.
Text activityText(const Trial &trial);
Text remainingText(const Plan &plan, const Trial &trial);

} // namespace clmemlab
