#include "control/library/clinfo.h"
#include "control/library/journal.h"
#include "inspect/listing.h"
#include "inspect/queries.h"
#include "inspect/values.h"
#include "model/protocol.h"
#include "model/runfile.h"
#include "report/comparison/comparison.h"
#include "report/formats/csv.h"
#include "report/formats/markdown.h"
#include "report/formats/reproducer/reproducer.h"
#include "report/overview.h"
#include "text/options.h"

// For libFuzzer. FUZZ names the parser: sizes, structs, runs, clinfo or frames.

using namespace clmemlab;

namespace {

void useRun(const Run &run)
{
    if (run.trials.empty())
        return;
    toCsv(run);
    markdownReport(run);
    static_cast<void>(reproducerOf(run));
    auto digests = digestsOf(run, run, true);
    digests.push_back(digests.front());
    toPlainText(comparisonPage(digests));
}

void useTyped(const QString &text)
{
    ArrayView array{.elementSize = 4_B};
    parsePlace(text, 1_GiB, array).map([&](Bytes place) { indexText(place, array); });
    parseVolume(text).map(
        [](const Volume &volume) { chunkOf(volume, fewestChunks(volume, 2_GiB)); });
    static_cast<void>(parseQuery(text, {Scalar::Half}));
    static_cast<void>(parseFilling(text, {{Scalar::Long}, 3}));
    static_cast<void>(parseVariants(text.split(' ')));
}

} // namespace

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name
extern "C" int LLVMFuzzerTestOneInput(const char *data, std::size_t size)
{
    static const QByteArray parser = qgetenv("FUZZ");
    const std::string_view bytes(data, size);
    if (parser == "sizes")
        useTyped(qText(bytes));
    if (parser == "structs")
        parseRecord(qText(bytes), 8_B).map(recordListing).map(headingOf);
    if (parser == "runs")
        readRunFile(bytes).map(useRun);
    if (parser == "clinfo")
        for (const Device &device : readClinfo(qText(bytes)).devices)
            useRun({.origin = "clinfo", .trials = {{.device = device}}});
    if (parser == "frames") {
        static_cast<void>(readMessage(bytes));
        readJournal(bytes).map(useRun);
    }
    return 0;
}
