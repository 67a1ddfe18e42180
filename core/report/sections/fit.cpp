#include "report/sections/fit.h"

#include "model/scalar.h"
#include "report/curves.h"
#include "report/sections/diagnostics.h"
#include "text/findings.h"
#include "text/outcomes.h"
#include <span>

namespace clmemlab {
namespace {

using namespace catalogue;

Text volumeText(const Volume &volume)
{
    return volume.type.empty() ? exactSizeText(volume.size())
                               : Text("%1 %2, %3,")
                                     .arg(shapeText(volume.shape), elementText(volume),
                                          exactSizeText(volume.size()));
}

// The first that did not work, of writing and reading one whole piece from the host.
const Sample *unmovedPiece(const Trial &trial, const Subject &subject)
{
    for (const Metric *move : {&Fit::write, &Fit::read})
        if (const Sample *test = findSample(trial, *move, subject.kind); test && !test->value)
            return test;
    return nullptr;
}

Text movingText(const Trial &trial, const Subject &subject)
{
    const Sample *unmoved = unmovedPiece(trial, subject);
    if (!unmoved)
        return findSample(trial, Fit::read, subject.kind)
                   ? Text::tr("The host wrote and read one whole piece, each in one call.")
                   : Text();
    if (!isFailure(unmoved->status))
        return Text::tr("Whether the host can write and read a whole piece in one call was not "
                        "tested, because that takes as much memory again: %1.")
            .arg(detailText(trial, *unmoved));
    for (const Finding &finding : findingsOf(trial))
        if (finding.use && finding.subject == subject)
            return findingSentence(trial, finding);
    return detailText(trial, *unmoved);
}

Text answerText(const Trial &trial, const Volume &volume, const Sample &chunks)
{
    const Text what = volumeText(volume);
    const Text kind = kindText(chunks.subject.kind);
    if (const Sample *unmoved = unmovedPiece(trial, chunks.subject);
        unmoved && isFailure(unmoved->status))
        return (isOf(*unmoved, Fit::read) ? Text::tr("%1 is held in %2 memory, but the host cannot "
                                                     "read a whole piece in one call.")
                                          : Text::tr("%1 is held in %2 memory, but the host cannot "
                                                     "write a whole piece in one call."))
            .arg(what, kind);
    if (chunks.value == 1)
        return Text::tr("%1 fits in one piece of %2 memory.").arg(what, kind);
    if (chunks.value)
        return Text::tr("%1 fits in %2 chunks of %3 memory.").arg(what, valueText(chunks), kind);
    if (const Sample *missing = findSample(trial, Fit::shortfall, chunks.subject.kind))
        return Text::tr("%1 does not fit in %2 memory: the shortfall is %3.")
            .arg(what, kind, exactSizeText(wholeBytes(missing->value.value_or(0))));
    return Text::tr("%1 was not tested in %2 memory.").arg(what, kind);
}

Text budgetText(const Trial &trial, const Volume &volume, const Sample &chunks)
{
    Texts sentences{Text::tr("It would need a budget of %1. What stands in the way: %2.")
                        .arg(exactSizeText(volume.size()),
                             reasonText(chunks.reason.value_or(Reason::UserBudget)))};
    if (volume.size() > trial.device.globalSize)
        sentences << Text::tr(
                         "It is %1 more than the device reports in all, so it is unlikely to fit.")
                         .arg(sizeText(volume.size() - trial.device.globalSize));
    return (sentences << furtherText(chunks.reason.value_or(Reason::UserBudget))).join(' ');
}

// "342 slices, 1.33 GiB (1434451968 B)"
Text chunkText(const Volume &volume, Bytes size)
{
    if (volume.type.empty())
        return exactSizeText(size);
    if (volume.shape.size() > 1 && size % volume.slice(1) == 0_B)
        return Text::tr("%1 slices, %2")
            .arg(QString::number(size / volume.slice(1)), exactSizeText(size));
    return Text::tr("%1 elements, %2")
        .arg(QString::number(size / std::max(volume.element, 1_B)), exactSizeText(size));
}

Table splitTable(const Trial &trial, const Volume &volume, const Subject &subject)
{
    Table table{.columns = {Text::tr("The fewest chunks"), Text::tr("Count"), Text::tr("Each"),
                            Text::tr("The last")},
                .numberColumns = {1}};
    for (const Metric *metric : {&Fit::chunks, &Fit::portableChunks, &Fit::int32Chunks})
        if (const Sample *split = findSample(trial, *metric, subject.kind);
            split && split->size > 0_B) {
            const Bytes each = split->size.value_or(1_B);
            table.rows << Texts{titleOf(*metric), valueText(*split), chunkText(volume, each),
                                chunkText(volume, (volume.size() - 1_B) % each + 1_B)};
        }
    return table;
}

Text otherKindsText(const std::vector<Sample> &answers)
{
    Texts whole;
    Texts untested;
    for (const Sample &answer : std::span(answers).subspan(1)) {
        if (answer.value == 1)
            whole << kindText(answer.subject.kind);
        if (answer.status == Status::Budget)
            untested << kindText(answer.subject.kind);
    }
    Texts sentences;
    if (std::cmp_greater(answers.size() - 1, untested.size()))
        sentences
            << (whole.isEmpty()
                    ? Text::tr("No other kind that was tested holds it in one piece.")
                    : Text::tr("Other kinds that hold it in one piece: %1.").arg(whole.join(", ")));
    if (!untested.isEmpty())
        sentences << Text::tr("Not tested within the safe limits or the budget: %1.")
                         .arg(untested.join(", "));
    return sentences.join(' ');
}

Text overflowText(const Volume &volume)
{
    const auto verdict = [](std::uint64_t count) {
        return count > (4_GiB).count   ? Text::tr("overflow 32 bits")
               : count > (2_GiB).count ? Text::tr("overflow int, but fit uint")
                                       : Text::tr("fit int");
    };
    const Text offsets = verdict(volume.size().count);
    return volume.type.empty()
               ? Text::tr("Over the whole array, byte offsets %1.").arg(offsets)
               : Text::tr("Over the whole array, element indices %1; byte offsets %2.")
                     .arg(verdict(volume.size() / std::max(volume.element, 1_B)), offsets);
}

} // namespace

void addFit(Page &page, const Run &run, const Trial &trial)
{
    std::vector<Sample> answers = samplesOf(trial, Fit::chunks);
    std::erase_if(answers,
                  [](const Sample &answer) { return answer.reason == Reason::KindMissing; });
    if (!run.plan.volume || answers.empty()) {
        page.say(gapsText(trial, {&Fit::entry}));
        return;
    }
    const Volume &volume = *run.plan.volume;
    const Sample &first = answers.front();
    page.say(answerText(trial, volume, first), Paragraph::Tone::Lead);
    if (first.status == Status::Ok)
        page.say((Text::tr("All of it was held at once, and every byte was written and checked.")
                  + ' ' + movingText(trial, first.subject))
                     .trimmed());
    else
        page.say(first.status == Status::Budget
                     ? budgetText(trial, volume, first)
                     : Text::tr("What ended it: %1.").arg(detailText(trial, first)));
    if (const Attempt whole = attemptsOf(trial, first.subject).empty()
                                  ? Attempt{}
                                  : attemptsOf(trial, first.subject).front();
        first.value > 1 && isFailure(whole.outcome.status))
        page.say(Text::tr("A larger piece failed %1.").arg(attemptText(whole)));
    if (run.plan.chunk)
        page.say(Text::tr("These counts are for chunks of at most %1, as asked.")
                     .arg(exactSizeText(*run.plan.chunk)));
    if (!isFailure(first.status))
        page.show(splitTable(trial, volume, first.subject));
    if (volume.shape.size() > 1 && !isFailure(first.status))
        page.say(Text::tr("The first axis is taken as the slowest: %1 slices of %2.")
                     .arg(QString::number(volume.shape.front()), exactSizeText(volume.slice(1))),
                 Paragraph::Tone::Quiet);
    if (!run.plan.chunk)
        page.say(otherKindsText(answers));
    page.say(overflowText(volume));
    page.say(chunkCostSentence(samplesOf(trial, Fit::slowdown)));
}

} // namespace clmemlab
