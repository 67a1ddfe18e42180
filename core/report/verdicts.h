#pragma once

#include "findings/findings.h"
#include "report/page.h"

// Findings in words.
namespace clmemlab {

QString severityName(FindingId id);
QString findingSentence(const Trial &trial, const Finding &finding);
QString findingAdvice(FindingId id);

// One card for each id, whatever kinds of memory it was found in, and for ids with one cause.
std::vector<FindingCard> findingCards(const Trial &trial);

} // namespace clmemlab
