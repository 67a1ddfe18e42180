#pragma once

#include "analysis/findings.h"
#include "text/numbers.h"

// Findings in words.
namespace clmemlab {

QString severityName(FindingId id);
// One plain statement, without a full stop.
Text findingTitle(const Trial &trial, const Finding &finding);
// What a reader needs beside the title, if anything.
Text findingCondition(const Trial &trial, const Finding &finding);
// Both of these.
Text findingSentence(const Trial &trial, const Finding &finding);
// It follows from the cause, and names a size only where one has proved safe.
Text findingAdvice(const Trial &trial, const Finding &finding);

// What was seen, in which experiment and kind of memory.
Text evidenceText(const Finding &finding);

} // namespace clmemlab
