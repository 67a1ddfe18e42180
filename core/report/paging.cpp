#include "report/paging.h"

#include "report/curves.h"
#include "report/outcomes.h"

namespace clmemlab {
namespace {

std::vector<Sample> readsIn(const Trial &trial, const QString &series)
{
    return measured(samplesOf(trial, "paging", "read"), {series});
}

// The same axis and marks for every plot, so that they can be read one above the other.
Plot againstTotal(const Trial &trial, Plot plot)
{
    const Bytes global = trial.device.globalSize;
    plot.x = sizeAxis(Text::tr("Total held"), false);
    plot.guides.push_back(
        {Qt::Vertical, global.real(), Text::tr("device size %1").arg(sizeText(global))});
    // A mark far beyond what was held would squeeze the results into a corner.
    if (std::ranges::none_of(readsIn(trial, "all"),
                             [&](const Sample &level) { return level.size >= global / 4; }))
        plot.guides.clear();
    for (const Sample &spill : measured(samplesOf(trial, "paging", "slowdown")))
        plot.guides.push_back({Qt::Vertical, spill.size.value_or(0_B).real(),
                               Text::tr("%1 spills").arg(kindText(spill.subject.kind))});
    return plot;
}

Table touchTable(const Trial &trial)
{
    Table table{.columns = {Text::tr("Touch"), Text::tr("Size"), Text::tr("First write"),
                            Text::tr("Warm read"), Text::tr("Read after the host")},
                .numberColumns = {1, 2, 3, 4}};
    for (const Sample &first : measured(samplesOf(trial, "paging", "first_touch"))) {
        QStringList row{kindText(first.subject.kind), sizeText(first.size.value_or(0_B)),
                        spreadText(first)};
        for (const char *series : {"warm", "after-host"}) {
            const auto reads = readsIn(trial, series);
            const auto read = std::ranges::find(reads, first.subject, &Sample::subject);
            row << (read == reads.end() ? QString() : spreadText(*read));
        }
        table.rows << row;
    }
    return table;
}

Plot heatMap(const Trial &trial, const QString &kind)
{
    Series cells{kind};
    for (const Sample &chunk : readsIn(trial, "chunk")) {
        const Bytes total = chunk.size.value_or(0_B);
        const std::uint64_t number = chunk.at.value_or(0) + 1;
        if (kindText(chunk.subject.kind) == kind)
            cells.points.push_back(
                {.x = total.real(),
                 .y = static_cast<double>(number),
                 .hover = Text::tr("chunk %1 with %2 held: %3")
                              .arg(QString::number(number), sizeText(total), spreadText(chunk)),
                 .z = chunk.value.value_or(0)});
    }
    return {
        .shape = Plot::Shape::Grid,
        .title = Text::tr("Each chunk of %1").arg(kind),
        .explanation = Text::tr(
            "Darker cells are slower chunks. Blank ones were not held or not timed at that total."),
        .y = {Text::tr("Chunk, oldest first"), Unit::Count},
        .series = {cells},
        .z = rateAxis()};
}

std::vector<Series> counterCurves(const Trial &trial, const QString &kind,
                                  const std::vector<std::pair<const char *, QString>> &counters)
{
    std::vector<Series> curves;
    for (const auto &[metric, name] : counters)
        for (const Series &curve : curvesOf(samplesOf(trial, "paging", metric)))
            if (curve.name == kind)
                curves.push_back({name, static_cast<Look>(curves.size()), curve.points});
    return curves;
}

// What the totals of one kind say when there was no spill.
QString residencySentence(const Device &device, const Series &curve)
{
    std::vector<double> rates;
    for (const Point &point : curve.points)
        if (wholeBytes(point.x) >= beyondCaches(device))
            rates.push_back(point.y);
    const QString most = sizeText(wholeBytes(curve.points.back().x));
    if (wholeBytes(curve.points.back().x) <= beyondCaches(device))
        return Text::tr("Only %1 of %2 memory was held, too little to tell paging from a cache.")
            .arg(most, curve.name);
    if (rates.size() < 2)
        return Text::tr("Only one total of %1 memory was timed, so paging cannot be told. Use "
                        "smaller chunks.")
            .arg(curve.name);
    if (std::ranges::min(rates) * 4 < std::ranges::max(rates))
        return Text::tr("Reading %1 memory was slow at some totals, but giving memory back did not "
                        "cure it, so it is not called paging.")
            .arg(curve.name);
    return Text::tr("No paging was found with up to %1 of %2 memory held.").arg(most, curve.name);
}

} // namespace

QString pagingSentence(const Trial &trial)
{
    QStringList sentences;
    for (const Sample &spill : measured(samplesOf(trial, "paging", "slowdown")))
        sentences << Text::tr("With %1 of %2 memory held, some of it reads %3 times slower.")
                         .arg(sizeText(spill.size.value_or(0_B)), kindText(spill.subject.kind),
                              numberText(spill.value.value_or(0)));
    const auto curves = curvesOf(readsIn(trial, "all"));
    if (!sentences.isEmpty() || curves.empty())
        return sentences.join(' ');
    const QString first = residencySentence(trial.device, curves.front());
    return curves.size() == 1 ? first : first + ' ' + Text::tr("No other kind spilled.");
}

void addPaging(Page &page, const Trial &trial, const QString &kind)
{
    const auto curves = curvesOf(readsIn(trial, "all"));
    page.show(againstTotal(
        trial, {.shape = Plot::Shape::Curves,
                .title = Text::tr("Read speed as more is held"),
                .explanation =
                    Text::tr("Old and new chunks are read in turn. A fall is paging if it goes "
                             "away when memory is given back; one at the very start is a cache."),
                .y = rateAxis(),
                .series = curves}));
    QStringList kinds;
    std::ranges::transform(curves, std::back_inserter(kinds), &Series::name);
    const QString chosen =
        kinds.size() > 1 ? page.offer(Text::tr("Show the chunks and counters of"), kinds, kind)
                         : kinds.value(0);
    page.show(againstTotal(trial, heatMap(trial, chosen)));
    page.show(againstTotal(
        trial,
        {.shape = Plot::Shape::Curves,
         .title = Text::tr("Where %1 memory went").arg(chosen),
         .explanation = Text::tr("If the worker grows or the host's available memory shrinks, the "
                                 "memory is on the host."),
         .y = sizeAxis(Text::tr("Size"), false),
         .series = counterCurves(trial, chosen,
                                 {{"resident_bytes", Text::tr("Worker's resident size")},
                                  {"host_available_bytes", Text::tr("Available on the host")},
                                  {"swap_used_bytes", Text::tr("Swap in use")},
                                  {"device_free_bytes", Text::tr("Free on the device")}})}));
    page.show(againstTotal(
        trial, {.shape = Plot::Shape::Curves,
                .title = Text::tr("Page faults with %1 memory").arg(chosen),
                .explanation =
                    Text::tr("The worker's faults since it started. Major ones wait for a disk."),
                .y = {Text::tr("Faults"), Unit::Count},
                .series = counterCurves(
                    trial, chosen,
                    {{"minor_faults", Text::tr("Minor")}, {"major_faults", Text::tr("Major")}})}));
    page.show(touchTable(trial));
}

Page pagingPage(const Trial &trial, const QString &kind)
{
    Page page;
    page.say(pagingSentence(trial), Paragraph::Tone::Lead);
    addPaging(page, trial, kind);
    if (!page.blocks.empty() && samplesOf(trial, "paging", "slowdown").empty())
        page.say(
            Text::tr(
                "A run stays within safe limits, where there should be no paging. Oversubscribing "
                "goes further, up to the budget or else twice the device's memory."),
            Paragraph::Tone::Quiet);
    page.say(gapsText(trial, {"paging"}), Paragraph::Tone::Quiet);
    return page;
}

} // namespace clmemlab
