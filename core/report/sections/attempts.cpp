#include "report/sections/attempts.h"

#include "text/outcomes.h"

namespace clmemlab {
namespace {

Text resultText(const Attempt &attempt)
{
    return attempt.finished ? statusText(attempt.outcome.status) : Text::tr("under way");
}

} // namespace

Plot attemptPlot(const Trial &trial, const Subject &subject, std::optional<Bytes> reported)
{
    Series passed{Text::tr("Passed"), Look::First};
    Series verified{Text::tr("Verified in full"), Look::Third};
    Series failed{Text::tr("Failed"), Look::Failure};
    Series stopped{Text::tr("Not finished"), Look::Claim};
    double number = 0;
    for (const Attempt &attempt : attemptsOf(trial, subject)) {
        Series &series = attempt.outcome.ok()
                             ? (attempt.step.name == steps::verify ? verified : passed)
                             : (isFailure(attempt.outcome.status) ? failed : stopped);
        const Text hover = qText(attempt.step.name) + ' ' + exactSizeText(attempt.step.size) + '\n'
                           + outcomeText(attempt.outcome);
        series.points.push_back(
            {.x = ++number, .y = attempt.step.size.real(), .hover = hover.trimmed()});
    }
    Plot plot{.shape = Plot::Shape::Marks,
              .title = Text::tr("Attempts of %1").arg(subjectText(subject)),
              .explanation = Text::tr("Each size that was tried, in order. The search closes in "
                                      "from both sides, then checks every byte."),
              .x = {Text::tr("Attempt"), Unit::Count},
              .y = {Text::tr("Size"), Unit::Bytes},
              .series = {passed, verified, failed, stopped}};
    if (reported)
        plot.guides.push_back(
            {Qt::Horizontal, reported->real(), Text::tr("reported %1").arg(sizeText(*reported))});
    return plot;
}

Table attemptTable(const Trial &trial, const Subject &subject)
{
    Table table{.columns = {"#", Text::tr("Step"), Text::tr("Bytes"), Text::tr("Result"),
                            isDiscrete(trial.device) ? Text::tr("Free on device")
                                                     : Text::tr("Free on host"),
                            Text::tr("Time"), Text::tr("Call and error")},
                .numberColumns = {0, 2, 4, 5}};
    for (const Attempt &attempt : attemptsOf(trial, subject)) {
        const auto free = isDiscrete(trial.device) ? attempt.deviceFree : attempt.hostFree;
        table.rows << Texts{QString::number(table.rows.size() + 1),
                            qText(attempt.step.name),
                            QString::number(attempt.step.size.count),
                            resultText(attempt),
                            free ? sizeText(*free) : Text::tr("unknown"),
                            numberText(attempt.seconds * 1000) + " ms",
                            attempt.finished ? outcomeText(attempt.outcome) : Text()};
    }
    return table;
}

} // namespace clmemlab
