#pragma once

#include "model/run.h"
#include "report/text.h"

// Attempts and samples in words.
namespace clmemlab {

QString kindText(const std::optional<MemoryKind> &kind);
QString kindExplanation(MemoryKind kind);
QString variantText(const Variant &variant);
// "single buffer"
QString subjectText(const Subject &subject);

// "clFinish (kernel fill) gave CL_OUT_OF_RESOURCES (-5)"
QString outcomeText(const Outcome &outcome);
// The same with the size before it.
QString attemptText(const Attempt &attempt);

QString reasonText(Reason reason);
// How to get past a limit that clmemlab set itself; empty for any other reason.
QString furtherText(Reason reason);

// "at least 4 GiB", "2 GiB to 3 GiB", "unsupported"
QString limitText(const Sample &limit);
// What ended a measurement, if anything did.
QString detailText(const Trial &trial, const Sample &sample);

// The sizes of a plan to the byte, and the ceiling of an oversubscribed one.
QStringList planEcho(const Plan &plan);

// What is being done now, for a progress line.
QString activityText(const Trial &trial);

} // namespace clmemlab
