#include "report/terms.h"

#include "model/overloaded.h"
#include "text/names.h"

namespace clmemlab {

namespace {

struct Entry
{
    const char *pattern; // as the English page has it
    Term term;
};

std::vector<Entry> glossary()
{
    return {
        {"report",
         {Text::tr("Reported"),
          Text::tr("What the driver says of itself, through clGetDeviceInfo.")}},
        {"verif|holds|largest alloc",
         {Text::tr("Verified"),
          Text::tr("One kernel wrote every byte, and a later one found every byte intact.")}},
        {"at least",
         {Text::tr("At least"),
          Text::tr("A safe limit or the budget ended the search before the driver did, so the real "
                   "limit may be higher. It is slanted in tables and hatched in plots.")}},
        {"fault|note:|finding",
         {Text::tr("Fault, note"), Text::tr("A fault is the driver's, and worth a report. A note "
                                            "is legal, but worth knowing. Both are findings.")}},
        {"budget|safe",
         {Text::tr("Budget"),
          Text::tr(
              "The most that an experiment may hold. Without one, a run takes half of the host's "
              "available memory at most, and leaves room on a GPU that drives a display.")}},
        {"chunk|total at once",
         {Text::tr("Chunk, total"), Text::tr("A chunk is one of many allocations that are held at "
                                             "once. The total is how much they hold together.")}},
        {"single|chunked",
         {"single, chunked",
          Text::tr("The searches for the largest allocation and for the largest total.")}},
        {"probe|attempt",
         {Text::tr("Attempt"),
          Text::tr(
              "One size that was tried. “probe” checks a few places in it and “verify” every byte; "
              "“confirm” and “repeat” try a size again; “release” and “cycle” look for leaks.")}},
        {"wall",
         {Text::tr("A fixed wall"),
          Text::tr("The driver refused although ample memory was free.")}},
        {"lives in",
         {Text::tr("Lives in"), Text::tr("Where the data is while kernels use it, judged by their "
                                         "speed and by the GPU's counter.")}},
        {"calls",
         {Text::tr("Calls"),
          Text::tr("Reads, writes, fills, copies, maps, migrations and sub-buffers, at odd sizes "
                   "and offsets, each checked by content.")}},
        {"pinned",
         {Text::tr("Pinned memory"),
          Text::tr("A mapped CL_MEM_ALLOC_HOST_PTR buffer, used as the host's side of a read or a "
                   "write. A GPU reaches it without a staging copy.")}},
        {"zero-copy",
         {Text::tr("Zero-copy"),
          Text::tr("The host and the device use the same bytes, so nothing has to move.")}},
        {"round trip|there and back",
         {Text::tr("There and back"),
          Text::tr("The host writes the data, a kernel changes it, and the host reads it.")}},
        {"\\btie",
         {Text::tr("Tied"), Text::tr("Within 10 % of each other or within each other's spread; "
                                     "within 50 % if one was disturbed.")}},
        {"disturbed|steady",
         {Text::tr("Disturbed"),
          Text::tr("Other programs were busy while it was timed, or it changed when it was timed "
                   "again. A steady figure did neither.")}},
        {"working set|peak",
         {Text::tr("Working set, peak"),
          Text::tr("The bytes that a kernel goes over again and again. The peak is the speed with "
                   "a set that is too large for any cache.")}},
        {"latency|dependent load",
         {Text::tr("Latency"),
          Text::tr("The time for one load whose address comes from the load before it.")}},
        {"paging|resident",
         {Text::tr("Paging"),
          Text::tr("The driver or the system moves memory off the device, or to a disk, and "
                   "fetches it back when it is used. Until then it is resident.")}},
        {"quartile|\\d to \\d",
         {Text::tr("Spread"), Text::tr("A figure is a median. The range after it, or its whisker, "
                                       "holds the middle half of the timings.")}},
        {"oversubscrib",
         {Text::tr("Oversubscribing"),
          Text::tr("Going past the safe limits on purpose. It can freeze the machine.")}},
        {"variant|switch",
         {Text::tr("Variant"),
          Text::tr("The same run again, with environment variables set for the driver.")}},
        {"loader|layer|ocl-icd",
         {Text::tr("Loader, layer"), Text::tr("The loader is the libOpenCL that finds the drivers. "
                                              "A layer is a library that it puts in between.")}},
        {"slice",
         {Text::tr("Slice"), Text::tr("All elements of an array that share their first index.")}},

        {"iB|GB/s",
         {"GiB, GB/s",
          Text::tr("Sizes are binary and speeds decimal. A size is rounded down, never up.")}}};
}

Term termFor(MemoryKind kind)
{
    return {kindText(kind), Text::fromCatalogue(factsOf(kind).explanation)};
}

QString wordsOf(const Block &block)
{
    Texts words;
    std::visit(Overloaded{[&](const Paragraph &paragraph) { words << paragraph.text; },
                          [&](const Table &table) {
                              words += table.columns;
                              for (const Texts &row : table.rows)
                                  words += row;
                          },
                          [&](const Tiles &tiles) {
                              for (const Tile &tile : tiles.list)
                                  words << tile.title << tile.value << tile.note;
                          },
                          [&](const FindingCard &card) {
                              words << cardHeading(card) << linesOf(card).join(' ');
                          },
                          [&](const Plot &plot) {
                              words << plot.title << plot.explanation << plot.x.label
                                    << plot.x.categories.join(' ');
                              for (const Series &series : plot.series)
                                  words << series.name;
                          },
                          [](const auto &) {}},
               block);
    return words.join(' ').inFiles();
}

} // namespace

std::vector<Term> termsOn(const Page &page)
{
    QString words;
    for (const Block &block : page.blocks)
        words += wordsOf(block) + ' ';
    std::vector<Term> terms;
    for (const Entry &entry : glossary())
        if (words.contains(
                QRegularExpression(entry.pattern, QRegularExpression::CaseInsensitiveOption)))
            terms.push_back(entry.term);
    for (const MemoryKind kind : allOf<MemoryKind>())
        if (words.contains(kindText(kind)))
            terms.push_back(termFor(kind));
    return terms;
}

std::vector<Term> inspectorTerms()
{
    std::vector<Term> terms{
        {Text::tr("Region"),
         Text::tr("An allocation that the inspector has made, of any kind of memory.")},
        {Text::tr("Pattern"),
         Text::tr("Test data that depends on its offset, so that a byte that is wrong or out of "
                  "place shows. A mismatch is such a byte.")}};
    std::ranges::transform(allOf<MemoryKind>(), std::back_inserter(terms), termFor);
    return terms;
}

} // namespace clmemlab
