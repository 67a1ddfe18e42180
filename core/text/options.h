#pragma once

#include "model/findingid.h"
#include "model/plan.h"

#include "text/numbers.h"

// The options of a run, from text. The command line and the window share them.
namespace clmemlab {

// Nothing typed means no such option.
Result<std::optional<Bytes>> parseAmount(const QString &typed);
Result<double> parseTimeout(const QString &typed);
// "30" or "30 days".
Result<double> parseDays(const QString &typed);
// "5" or "5 %", as a share.
Result<double> parseTolerance(const QString &typed);

// Lists of names with commas between them, in any case, or "all".
Result<std::vector<std::string>> parseExperiments(const QString &typed);
Result<std::vector<MemoryKind>> parseKinds(const QString &typed);
// What --fail-on names.
struct FailOn
{
    std::vector<FindingId> findings{};
    bool doesNotFit = false;

    [[nodiscard]] bool isSet() const { return doesNotFit || !findings.empty(); }
};

// A list of findings, with "fault" for every fault, and for `fit` also "does-not-fit".
Result<FailOn> parseFailOn(const QString &typed, bool forFit);

// From NAME=VALUE settings: every combination of the values given for each name.
Result<std::vector<Variant>> parseVariants(const QStringList &settings);

bool meansAll(const QString &typed);

} // namespace clmemlab
