#include "report/sections/diagnostics.h"

#include "report/curves.h"
#include "report/sections/calls.h"
#include "text/outcomes.h"

namespace clmemlab {
namespace {

using namespace catalogue;

using enum Paragraph::Tone;

Text cellText(const Sample &cell)
{
    return cell.status == Status::Unsupported ? absentText() : statusText(cell.status);
}

void addEdges(Page &page, const Trial &trial)
{
    Table matrix{.columns = {Text::tr("Call")}};
    for (const char *edge : {"2^31", "2^32"})
        matrix.columns << Text::tr("below %1").arg(edge) << Text::tr("at %1").arg(edge)
                       << Text::tr("across %1").arg(edge);
    Texts failures;
    Texts untested;
    int passed = 0;
    for (const Sample &cell : trial.samples) {
        const qsizetype place =
            Texts{Edges::below, Edges::at, Edges::across}.indexOf(qText(cell.series));
        if (!isOf(cell.subject, Edges::entry) || place < 0)
            continue;
        const Text name = cell.unit == Unit::Count
                              ? qText(cell.metric)
                              : kindText(cell.subject.kind) + ' ' + qText(cell.metric);
        auto row =
            std::ranges::find(matrix.rows, name, [](const Texts &cells) { return cells.first(); });
        Texts &cells = row == matrix.rows.end()
                           ? matrix.rows.emplace_back(Texts{name} + Texts(6, Text()))
                           : *row;
        const qsizetype column = 1 + place + (cell.at == Edges::edges.back().count ? 3 : 0);
        cells[column] = cellText(cell);
        passed += cell.status == Status::Ok ? 1 : 0;
        if (isFailure(cell.status))
            failures
                << Text("%1 %2: %3").arg(name, matrix.columns[column], detailText(trial, cell));
        if (cell.reason == Reason::Watchdog)
            untested << Text::tr("Not all of it was tested: %1.").arg(reasonText(Reason::Watchdog));
        else if (cell.status == Status::Budget)
            untested << Text::tr("Not all of it was tested: %1. The first cells need a budget of 2 "
                                 "GiB, and all of them 8.1 GiB.")
                            .arg(reasonText(cell.reason.value_or(Reason::UserBudget)));
    }
    if (matrix.rows.isEmpty())
        return;
    page.say(Text::tr("What breaks at 2 and 4 GiB?"), Heading);
    untested.removeDuplicates();
    page.say(untested.join('\n'));
    if (passed == 0 && failures.isEmpty())
        return;
    page.say(Text::tr("Of the calls tested, %1 worked and %2 failed. Each was checked by content, "
                      "64 KiB below the edge, at it, and 64 KiB across it. A dash means that the "
                      "call does not apply, or that no allocation of that size works.")
                 .arg(QString::number(passed), QString::number(failures.size())));
    page.show(matrix);
    page.say(failures.join('\n'));
}

void addSharing(Page &page, const Trial &trial)
{
    const auto answers = samplesOf(trial, Sharing::nodes);
    if (answers.empty())
        return;
    Table table{.columns = {Text::tr("Memory"), titleOf(Sharing::nodes),
                            Text::tr("Shared, per node"),
                            Text::tr("Flattened and copied, per node")},
                .numberColumns = {1, 2, 3}};
    for (const Sample &answer : answers) {
        Texts row{kindText(answer.subject.kind),
                  answer.value ? valueText(answer) : detailText(trial, answer)};
        for (const Sample &time : samplesOf(trial, Sharing::timePerNode))
            if (time.subject == answer.subject)
                row << spreadText(time);
        row.resize(table.columns.size());
        if (answer.reason != Reason::NotForKind)
            table.rows << row;
    }
    page.say(Text::tr("Can structs hold SVM pointers?"), Heading);
    if (table.rows.isEmpty())
        page.say(Text::tr("That was not tested, because no kind of SVM was chosen."));
    else
        page.say(
            measured(answers).empty()
                ? Text::tr(
                      "Not in the kinds of memory that were tested. Store indices instead, and "
                      "copy the array.")
                : Text::tr("Yes, where nodes are verified. The host linked structs across 16 "
                           "allocations, a "
                           "kernel walked and changed them, and the host checked them."));
    page.show(table);
}

void addSpan(Page &page, const Trial &trial)
{
    if (samplesOf(trial, Span::addressed).empty())
        return;
    page.say(Text::tr("Can one kernel address a terabyte of host memory?"), Heading);
    const Sample *span = findSample(trial, Span::addressed, MemoryKind::SvmSystem);
    const Sample *resident = findSample(trial, Span::resident, MemoryKind::SvmSystem);
    if (span && span->value && resident) {
        page.say(
            Text::tr(
                "One kernel reached %1 pages scattered over %2 of addresses, with %3 resident. "
                "That is reach, not capacity: the data must still fit in memory or swap.")
                .arg(QString::number(resident->at.value_or(0)), valueText(*span),
                     valueText(*resident)));
        if (span->status == Status::Budget)
            page.say(Text::tr(
                "The system refused to reserve more. See ulimit -v and vm.overcommit_memory."));
        return;
    }
    const Text why =
        span ? detailText(trial, *span) : Text::tr("it was not among the kinds chosen");
    page.say(Text::tr("That needs svm-system, and %1. The alternative is to stream the data "
                      "through buffers, a chunk at a time.")
                 .arg(why));
}

void addChunkCost(Page &page, const Trial &trial, const Text &kind)
{
    auto slowdowns = measured(samplesOf(trial, ChunkCost::slowdown));
    if (slowdowns.empty())
        return;
    page.say(Text::tr("Does chunking cost speed?"), Heading);
    const MemoryKind chosen =
        offerKinds(page, Text::tr("Show the chunk cost of"), kindsOf(slowdowns), kind);
    slowdowns = ofKind(slowdowns, chosen);
    page.say(chunkCostSentence(slowdowns));
    page.show(
        Plot{Plot::Shape::Curves,
             Text::tr("Slowdown of %1 memory in chunks").arg(kindText(chosen)),
             Text::tr("The same streaming or random work, by a launch for each chunk, by "
                      "choosing among arguments, or through a table of SVM pointers."),
             {Text::tr("Chunks"), Unit::Count},
             {Text::tr("Time beside one allocation"), Unit::Ratio},
             curvesOf(slowdowns, [](const Sample &sample) { return qText(sample.series); }, true)});
}

struct Cheapest
{
    Sample slowdown;
    ChunkCost::Reach reach;
};

Text reachText(ChunkCost::Reach reach)
{
    switch (reach) {
    case ChunkCost::Reach::Launches: return Text::tr("a launch for each chunk");
    case ChunkCost::Reach::Arguments: return Text::tr("an argument for each chunk");
    case ChunkCost::Reach::Table: return Text::tr("a table of SVM pointers");
    }
    return {};
}

// Among those of the most chunks.
std::optional<Cheapest> cheapestWay(const std::vector<Sample> &slowdowns, bool random)
{
    std::optional<Cheapest> best;
    for (const Sample &sample : slowdowns) {
        const auto *way =
            std::ranges::find(ChunkCost::ways, sample.series, &ChunkCost::Way::series);
        if (way == ChunkCost::ways.end() || way->random != random
            || sample.subject != slowdowns.front().subject)
            continue;
        if (!best || sample.at > best->slowdown.at
            || (sample.at == best->slowdown.at && sample.value < best->slowdown.value))
            best = {sample, way->reach};
    }
    return best;
}

} // namespace

Text chunkCostSentence(const std::vector<Sample> &slowdowns)
{
    const auto stream = cheapestWay(measured(slowdowns), false);
    const auto random = cheapestWay(measured(slowdowns), true);
    if (!stream || !random)
        return {};
    constexpr double measurable = 1.05;
    const Text count = QString::number(stream->slowdown.at.value_or(0));
    const auto costText = [&](const Cheapest &way) {
        if (way.slowdown.value < measurable)
            return Text::tr("costs nothing measurable with %1").arg(reachText(way.reach));
        return Text::tr("takes %1 times as long with %2")
            .arg(numberText(way.slowdown.value.value_or(0)), reachText(way.reach));
    };
    if (stream->slowdown.value < measurable && random->slowdown.value < measurable)
        return Text::tr("%1 chunks cost nothing measurable.").arg(count);
    return Text::tr("In %1 chunks, streaming %2, and random access %3.")
        .arg(count, costText(*stream), costText(*random));
}

void addDiagnostics(Page &page, const Trial &trial, const Text &kind)
{
    addCalls(page, trial);
    addSpan(page, trial);
    addSharing(page, trial);
    addChunkCost(page, trial, kind);
    addEdges(page, trial);
}

Page diagnosticsPage(const Trial &trial, const Text &kind)
{
    Page page;
    addDiagnostics(page, trial, kind);
    page.say(gapsText(trial, {&ChunkCost::entry}), Quiet);
    return page;
}

} // namespace clmemlab
