#include "report/sections/fit.h"

#include "analysis/coverage.h"
#include "model/scalar.h"
#include "report/curves.h"
#include "report/sections/diagnostics.h"
#include "report/sections/splitcode.h"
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
            .arg(unmoved->reason ? reasonText(*unmoved->reason) : statusText(unmoved->status));
    for (const Finding &finding : findingsOf(trial))
        if (finding.use && finding.subject == subject)
            return findingSentence(trial, finding);
    return Text::tr("What ended it: %1.").arg(detailText(trial, *unmoved));
}

// One for each array.
std::vector<Sample> splitsOf(const Trial &trial, const Metric &metric,
                             std::optional<MemoryKind> kind)
{
    return ofKind(samplesOf(trial, metric), kind);
}

bool isAllInOnePiece(const Trial &trial, std::optional<MemoryKind> kind)
{
    return std::ranges::all_of(splitsOf(trial, Fit::chunks, kind),
                               [](const Sample &split) { return split.value == 1; });
}

Text answerText(const Trial &trial, const std::vector<Volume> &volumes, const Sample &chunks)
{
    const Text what = volumes.size() == 1 ? volumeText(volumes.front())
                                          : Text::tr("The set of %1 arrays, %2,")
                                                .arg(QString::number(volumes.size()),
                                                     exactSizeText(totalOf(volumes)));
    const Text kind = kindText(chunks.subject.kind);
    if (const Sample *unmoved = unmovedPiece(trial, chunks.subject);
        unmoved && isFailure(unmoved->status)) {
        if (const Attempt *cause = causeOf(trial, *unmoved); cause && !cause->outcome.failedUse())
            return Text::tr("%1 was held in %2 memory once, but not when that was tried again.")
                .arg(what, kind);
        return (isOf(*unmoved, Fit::read) ? Text::tr("%1 is held in %2 memory, but the host cannot "
                                                     "read a whole piece in one call.")
                                          : Text::tr("%1 is held in %2 memory, but the host cannot "
                                                     "write a whole piece in one call."))
            .arg(what, kind);
    }
    if (chunks.value && volumes.size() > 1)
        return (isAllInOnePiece(trial, chunks.subject.kind)
                    ? Text::tr("%1 fits in %2 memory, each array in one piece.")
                    : Text::tr("%1 fits in %2 memory, with some arrays in chunks."))
            .arg(what, kind);
    if (chunks.value == 1)
        return Text::tr("%1 fits in one piece of %2 memory.").arg(what, kind);
    if (chunks.value)
        return Text::tr("%1 fits in %2 chunks of %3 memory.").arg(what, valueText(chunks), kind);
    if (const Sample *missing = findSample(trial, Fit::shortfall, chunks.subject.kind))
        return Text::tr("%1 does not fit in %2 memory: the shortfall is %3.")
            .arg(what, kind, exactSizeText(wholeBytes(missing->value.value_or(0))));
    if (isFailure(chunks.status))
        return Text::tr("%1 does not fit in %2 memory, though equal chunks of that total do.")
            .arg(what, kind);
    return Text::tr("%1 was not tested in %2 memory.").arg(what, kind);
}

Text budgetText(const Trial &trial, Bytes total, const Sample &chunks)
{
    const Reason reason = chunks.reason.value_or(Reason::UserBudget);
    Texts sentences{Text::tr("It would need a budget of %1. What stands in the way: %2.")
                        .arg(exactSizeText(total), reasonText(reason))};
    if (total > trial.device.globalSize)
        sentences << Text::tr(
                         "It is %1 more than the device reports in all, so it is unlikely to fit.")
                         .arg(sizeText(total - trial.device.globalSize));
    return (sentences << furtherText(reason)).join(' ');
}

// "342 slices, 1.33 GiB (1434451968 B)"
Text chunkText(const Volume &volume, Bytes size)
{
    if (volume.type.empty())
        return exactSizeText(size);
    if (volume.shape.size() > 1 && size == volume.slice(1))
        return Text::tr("1 slice, %1").arg(exactSizeText(size));
    if (volume.shape.size() > 1 && size % volume.slice(1) == 0_B)
        return Text::tr("%1 slices, %2")
            .arg(QString::number(size / volume.slice(1)), exactSizeText(size));
    return Text::tr("%1 elements, %2")
        .arg(QString::number(size / std::max(volume.element, 1_B)), exactSizeText(size));
}

Table splitTable(const Trial &trial, const Volume &volume, std::size_t array, MemoryKind kind)
{
    Table table{.columns = {Text::tr("The fewest chunks"), Text::tr("Count"), Text::tr("Each"),
                            Text::tr("The last")},
                .numberColumns = {1}};
    for (const Metric *metric : {&Fit::chunks, &Fit::portableChunks, &Fit::int32Chunks})
        if (const auto splits = splitsOf(trial, *metric, kind);
            array < splits.size() && splits[array].size > 0_B) {
            const Sample *split = &splits[array];
            const Bytes each = split->size.value_or(1_B);
            table.rows << Texts{titleOf(*metric), valueText(*split), chunkText(volume, each),
                                chunkText(volume, (volume.size() - 1_B) % each + 1_B)};
        }
    return table;
}

Text otherKindsText(const Trial &trial)
{
    std::vector<Sample> answers = samplesOf(trial, Fit::chunks);
    std::erase_if(answers, [](const Sample &answer) {
        return answer.reason == Reason::KindMissing || answer.at > 1U;
    });
    Texts whole;
    Texts untested;
    for (const Sample &answer : std::span(answers).subspan(1)) {
        if (isAllInOnePiece(trial, answer.subject.kind))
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

void addArray(Page &page, const Trial &trial, const std::vector<Volume> &volumes, std::size_t array,
              MemoryKind kind)
{
    const Volume &volume = volumes[array];
    const QString number = volumes.size() > 1 ? QString::number(array + 1) : QString();
    if (volumes.size() > 1)
        page.say(Text::tr("Array %1: %2")
                     .arg(number,
                          volume.type.empty() ? sizeText(volume.size()) : volumeArgument(volume)),
                 Paragraph::Tone::Heading);
    page.show(splitTable(trial, volume, array, kind));
    if (volume.shape.size() > 1)
        page.say(Text::tr("The first axis is taken as the slowest: %1 slices of %2.")
                     .arg(QString::number(volume.shape.front()), exactSizeText(volume.slice(1))),
                 Paragraph::Tone::Quiet);
    page.say(overflowText(volume));

    // Where one piece works only beyond the reported maximum, the portable split is worth having.
    for (const Metric *metric : {&Fit::chunks, &Fit::portableChunks}) {
        const auto splits = splitsOf(trial, *metric, kind);
        if (array >= splits.size() || splits[array].status != Status::Ok || splits[array].value <= 1
            || splits[array].size <= 0_B)
            continue;
        page.say(Text::tr("In C, as %1 chunks:").arg(valueText(splits[array])));
        page.blocks.emplace_back(
            Code{splitCode("array" + number, volume, splits[array].size.value_or(1_B), kind)});
        return;
    }
}

} // namespace

Text fitSentence(const Run &run, const Trial &trial)
{
    const auto answer = fitAnswer(trial);
    return answer && !run.plan.volumes.empty() ? answerText(trial, run.plan.volumes, *answer)
                                               : Text();
}

void addFit(Page &page, const Run &run, const Trial &trial)
{
    const std::vector<Volume> &volumes = run.plan.volumes;
    const auto answer = fitAnswer(trial);
    if (!answer || volumes.empty()) {
        page.say(gapsText(trial, {&Fit::entry}));
        return;
    }
    page.say(fitSentence(run, trial), Paragraph::Tone::Lead);
    if (answer->status == Status::Ok)
        page.say((Text::tr("All of it was held at once, and every byte was written and checked.")
                  + ' ' + movingText(trial, answer->subject))
                     .trimmed());
    else if (answer->status == Status::Budget)
        page.say(budgetText(trial, totalOf(volumes), *answer));
    else
        page.say(Text::tr("What ended it: %1.").arg(detailText(trial, *answer)));

    const std::vector<Attempt> attempts = attemptsOf(trial, answer->subject);
    const auto refused = std::ranges::find_if(attempts, [](const Attempt &attempt) {
        return attempt.step.name == steps::piece && isFailure(attempt.outcome.status);
    });
    if (answer->value && refused != attempts.end())
        page.say(Text::tr("A larger piece failed %1.").arg(attemptText(*refused)));
    page.say(run.plan.chunk ? Text::tr("These counts are for chunks of at most %1, as asked.")
                                  .arg(exactSizeText(*run.plan.chunk))
                            : otherKindsText(trial));
    page.say(chunkCostSentence(samplesOf(trial, Fit::slowdown)));
    for (std::size_t array = 0; array < volumes.size() && !isFailure(answer->status); ++array)
        addArray(page, trial, volumes, array, answer->subject.kind.value_or(MemoryKind::Buffer));
}

} // namespace clmemlab
