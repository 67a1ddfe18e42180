#pragma once

#include "analysis/findings.h"
#include "text/text.h"

// Findings about one call, in words.

namespace clmemlab {

// "clEnqueueWriteBuffer", "clEnqueueSVMMemcpy from the host"
Text useText(Use use, MemoryKind kind);
Text sideText(HostSide side);

// The call that failed, with what was unusual about it.
Text failedCallText(const Finding &finding);
// When it fails, and when it does not.
Text callConditionText(const Trial &trial, const Finding &finding);
// Only what has worked in this trial.
Text callAdvice(const Trial &trial, const Finding &finding);

} // namespace clmemlab
