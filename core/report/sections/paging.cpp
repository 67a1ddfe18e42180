#include "report/sections/paging.h"

#include "analysis/coverage.h"
#include "report/curves.h"
#include "text/outcomes.h"

namespace clmemlab {
namespace {

using namespace catalogue;

std::vector<Sample> readsIn(const Trial &trial, std::string_view series)
{
    return measured(samplesOf(trial, Paging::read, series));
}

// The same axis and marks for every plot, so that they can be read one above the other.
Plot againstTotal(const Trial &trial, Plot plot)
{
    const Bytes global = trial.device.globalSize;
    plot.x = sizeAxis(Text::tr("Total held"), false);
    for (const Sample &level : readsIn(trial, Paging::all))
        plot.x.sharedEnd = std::max(plot.x.sharedEnd.value_or(0), level.size.value_or(0_B).real());
    plot.guides.push_back(
        {Qt::Vertical, global.real(), Text::tr("device size %1").arg(sizeText(global))});
    // A mark far beyond what was held would squeeze the results into a corner.
    if (std::ranges::none_of(readsIn(trial, Paging::all),
                             [&](const Sample &level) { return level.size >= global / 4; }))
        plot.guides.clear();
    if (!plot.guides.empty())
        plot.x.sharedEnd = std::max(plot.x.sharedEnd.value_or(0), global.real());
    for (const Sample &spill : measured(samplesOf(trial, Paging::slowdown)))
        plot.guides.push_back({Qt::Vertical, spill.size.value_or(0_B).real(),
                               Text::tr("%1 slows down").arg(kindText(spill.subject.kind))});
    return plot;
}

Table touchTable(const Trial &trial)
{
    Table table{.columns = {Text::tr("Memory"), Text::tr("Size"), titleOf(Paging::firstTouch),
                            Text::tr("Warm read"), Text::tr("Read after the host")},
                .numberColumns = {1, 2, 3, 4}};
    for (const Sample &first : measured(samplesOf(trial, Paging::firstTouch))) {
        Texts row{kindText(first.subject.kind), sizeText(first.size.value_or(0_B)),
                  spreadText(first)};
        for (const char *series : {Paging::warm, Paging::afterHost}) {
            const auto reads = readsIn(trial, series);
            const auto read = std::ranges::find(reads, first.subject, &Sample::subject);
            row << (read == reads.end() ? Text() : spreadText(*read));
        }
        table.rows << row;
    }
    return table;
}

Plot heatMap(const Trial &trial, MemoryKind kind)
{
    Series cells{kindText(kind)};
    for (const Sample &chunk : ofKind(readsIn(trial, Paging::chunk), kind)) {
        const Bytes total = chunk.size.value_or(0_B);
        const std::uint64_t number = chunk.at.value_or(0) + 1;

        cells.points.push_back(
            {.x = total.real(),
             .y = static_cast<double>(number),
             .hover = Text::tr("chunk %1 with %2 held: %3")
                          .arg(QString::number(number), sizeText(total), spreadText(chunk)),
             .z = chunk.value.value_or(0)});
    }
    return {.shape = Plot::Shape::Grid,
            .title = Text::tr("Each chunk of %1").arg(cells.name),
            .explanation = Text::tr(
                "Red cells are slow chunks. Blank ones were not held or not timed at that total."),
            .y = {Text::tr("Chunk, oldest first"), Unit::Count},
            .series = {cells},
            .z = rateAxis()};
}

std::vector<Series> counterCurves(const Trial &trial, MemoryKind kind,
                                  const std::vector<Metric> &counters)
{
    std::vector<Series> curves;
    for (const Metric &counter : counters)
        for (const Series &curve : curvesOf(ofKind(samplesOf(trial, counter), kind)))
            curves.push_back({titleOf(counter), nthLook(curves.size()), curve.points});
    return curves;
}

// What the totals of one kind say when there was no spill.
Text residencySentence(const Device &device, const Series &curve)
{
    std::vector<double> rates;
    for (const Point &point : curve.points)
        if (wholeBytes(point.x) >= beyondCaches(device))
            rates.push_back(point.y);
    const Text most = sizeText(wholeBytes(curve.points.back().x));
    if (wholeBytes(curve.points.back().x) <= beyondCaches(device))
        return Text::tr("Only %1 of %2 memory was held, too little to tell paging from a cache.")
            .arg(most, curve.name);
    if (rates.size() < 2)
        return Text::tr("Only one total of %1 memory was timed, so paging cannot be told. Use "
                        "smaller chunks.")
            .arg(curve.name);
    if (std::ranges::min(rates) * Paging::spillSlowdown < std::ranges::max(rates))
        return Text::tr("Reading %1 memory was slow at some totals, but giving memory back did not "
                        "cure it, so it is not called paging.")
            .arg(curve.name);
    return Text::tr("No paging was found with up to %1 of %2 memory held.").arg(most, curve.name);
}

} // namespace

Tile pagingTile(const Trial &trial)
{
    const Text title = Text::tr("Paging");
    if (const auto spills = measured(samplesOf(trial, Paging::slowdown)); !spills.empty())
        return {
            title,
            Text::tr("from %1").arg(sizeText(spills.front().size.value_or(0_B))).marked(Mark::Bad),
            Text::tr("%1 times slower").arg(numberText(spills.front().value.value_or(0)))};
    if (readsIn(trial, Paging::all).empty())
        return {.title = title};
    if (!lookedFor(trial, FindingId::Spill))
        return {title, Text::tr("not known"), Text::tr("too little was held")};
    const Bytes most =
        std::ranges::max(readsIn(trial, Paging::all), {}, &Sample::size).size.value_or(0_B);
    return {title, Text::tr("none found"), Text::tr("with up to %1 held").arg(sizeText(most))};
}

Text pagingSentence(const Trial &trial)
{
    Texts sentences;
    for (const Sample &spill : measured(samplesOf(trial, Paging::slowdown)))
        sentences << Text::tr("With %1 of %2 memory held, some of it reads %3 times slower.")
                         .arg(sizeText(spill.size.value_or(0_B)), kindText(spill.subject.kind),
                              numberText(spill.value.value_or(0)));
    const auto curves = curvesOf(readsIn(trial, Paging::all));
    if (!sentences.isEmpty() || curves.empty())
        return sentences.join(' ');
    const Text first = residencySentence(trial.device, curves.front());
    return curves.size() == 1 || !lookedFor(trial, FindingId::Spill)
               ? first
               : first + ' ' + Text::tr("No other kind showed paging.");
}

void addPaging(Page &page, const Trial &trial, const Text &kind)
{
    const auto curves = curvesOf(readsIn(trial, Paging::all));
    page.show(againstTotal(
        trial, {.shape = Plot::Shape::Curves,
                .title = titleOf(Paging::read),
                .explanation =
                    Text::tr("Old and new chunks are read in turn. A fall is paging if it goes "
                             "away when memory is given back; one at the very start is a cache."),
                .y = rateAxis(),
                .series = curves}));
    const MemoryKind chosen = offerKinds(page, Text::tr("Show the chunks and counters of"),
                                         kindsOf(readsIn(trial, Paging::all)), kind);
    page.show(againstTotal(trial, heatMap(trial, chosen)));
    page.show(againstTotal(
        trial,
        {.shape = Plot::Shape::Curves,
         .title = Text::tr("Where %1 memory went").arg(kindText(chosen)),
         .explanation = Text::tr("If the process grows or the host's available memory shrinks, the "
                                 "memory is on the host."),
         .y = sizeAxis(Text::tr("Size"), false),
         .series = counterCurves(
             trial, chosen,
             {Paging::resident, Paging::hostAvailable, Paging::swapUsed, Paging::deviceFree})}));
    page.show(againstTotal(
        trial,
        {.shape = Plot::Shape::Curves,
         .title = Text::tr("Page faults with %1 memory").arg(kindText(chosen)),
         .explanation =
             Text::tr("The process's faults since it started. Major ones wait for a disk."),
         .y = {Text::tr("Faults"), Unit::Count},
         .series = counterCurves(trial, chosen, {Paging::minorFaults, Paging::majorFaults})}));
    page.show(touchTable(trial));
}

Page pagingPage(const Trial &trial, const Text &kind)
{
    Page page;
    page.say(pagingSentence(trial), Paragraph::Tone::Lead);
    addPaging(page, trial, kind);
    if (!page.blocks.empty() && samplesOf(trial, Paging::slowdown).empty())
        page.say(
            Text::tr(
                "A run stays within safe limits, where there should be no paging. Oversubscribing "
                "goes further, up to the budget or else twice the device's memory."),
            Paragraph::Tone::Quiet);
    page.say(gapsText(trial, {&Paging::entry}), Paragraph::Tone::Quiet);
    return page;
}

} // namespace clmemlab
