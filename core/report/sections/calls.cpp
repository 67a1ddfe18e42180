#include "report/sections/calls.h"

#include "analysis/calls.h"
#include "report/curves.h"
#include "text/calls.h"
#include "text/outcomes.h"

namespace clmemlab {

namespace {

using catalogue::Calls;

std::vector<Sample> callTests(const Trial &trial)
{
    std::vector<Sample> tests;
    std::ranges::copy_if(trial.samples, std::back_inserter(tests), [](const Sample &sample) {
        return isOf(sample.subject, Calls::entry) && sample.size && fromName<Use>(sample.metric);
    });
    return tests;
}

Text resultOf(const Trial &trial, const std::vector<Sample> &tests, Use use, MemoryKind kind)
{
    Bytes works;
    const Sample *failed = nullptr;
    for (const Sample &test : tests) {
        if (test.subject.kind != kind || test.metric != nameOf(use))
            continue;
        works = std::max(works, wholeBytes(test.value.value_or(0)));
        if (!failed && isFailure(test.status))
            failed = &test;
    }
    if (!failed)
        return works > 0_B ? statusText(Status::Ok) : absentText();
    Text status = statusText(failed->status);
    const Sample *diagnosis = diagnosisOf(trial, use, kind, failed->status);
    if (diagnosis
        && (diagnosis->reason == Reason::FromSize
            || diagnosis->reason == Reason::InLargeAllocation))
        return Text::tr("%1 from %2")
            .arg(status, sizeText(wholeBytes(diagnosis->value.value_or(0))))
            .marked(Mark::Bad);
    return status;
}

// Buffers and SVM have different calls, so each family has a table of its own.
Table callTable(const Trial &trial, const std::vector<Sample> &tests,
                const std::vector<MemoryKind> &kinds)
{
    Table table{.columns = {Text::tr("Call")}};
    for (const MemoryKind kind : kinds)
        table.columns << kindText(kind);
    for (const Use use : allOf<Use>()) {
        if (kinds.empty() || functionOf(use, kinds.front()).empty())
            continue;
        Texts &row = table.rows.emplace_back(Texts{useText(use, kinds.front())});
        for (const MemoryKind kind : kinds)
            row << resultOf(trial, tests, use, kind);
    }
    return table;
}

// Those that are neither a result nor part of a finding.
Text untestedText(const Trial &trial, const std::vector<Sample> &tests)
{
    Texts lines;
    for (const Sample &test : tests) {
        const Attempt *cause = causeOf(trial, test);
        const bool isRefusedMemory =
            test.status == Status::Refused && cause && !cause->outcome.failedUse();
        if (isRefusedMemory
            || (!test.value && !isFailure(test.status) && test.reason != Reason::NotForKind))
            lines << Text::tr("Not all of %1 was tested: %2.")
                         .arg(kindText(test.subject.kind),
                              cause ? outcomeText(cause->outcome) : detailText(trial, test));
    }
    lines.removeDuplicates();
    return lines.join('\n');
}

} // namespace

Text callsSentence(const Trial &trial)
{
    const std::vector<Sample> tests = callTests(trial);
    const std::vector<Sample> passed = measured(tests);
    if (passed.empty())
        return {};
    const auto failed = std::ranges::count_if(tests, isFailure, &Sample::status);
    const Text largest = sizeText(std::ranges::max(passed, {}, &Sample::size).size.value_or(0_B));
    if (failed == 0)
        return Text::tr("The calls that move data passed all %1 checks, at up to %2.")
            .arg(QString::number(passed.size()), largest);
    return Text::tr("The calls that move data passed %1 checks and failed %2, at up to %3.")
        .arg(QString::number(passed.size()), QString::number(failed), largest);
}

void addCalls(Page &page, const Trial &trial)
{
    const std::vector<Sample> tests = callTests(trial);
    if (tests.empty())
        return;
    page.say(Text::tr("Does every call move the right bytes?"), Paragraph::Tone::Heading);
    page.say(callsSentence(trial));
    for (const bool svm : {false, true}) {
        std::vector<MemoryKind> kinds = kindsOf(tests);
        std::erase_if(kinds, [&](MemoryKind kind) { return isSvm(kind) != svm; });
        page.show(callTable(trial, tests, kinds));
    }
    page.say(untestedText(trial, tests), Paragraph::Tone::Quiet);
}

} // namespace clmemlab
