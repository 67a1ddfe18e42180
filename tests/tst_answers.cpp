// What is made of results: joined runs, ranked routes, progress, terms and the card.

#include "analysis/joining.h"
#include "analysis/progress.h"
#include "analysis/routes.h"
#include "control/files.h"
#include "control/library/load.h"
#include "output/formats.h"
#include "output/picture.h"
#include "report/comparison/comparison.h"
#include "report/formats/markdown.h"
#include "report/overview.h"
#include "report/sections/limits.h"
#include "report/terms.h"
#include "support/examples.h"
#include "support/support.h"
#include "text/names.h"

using namespace clmemlab;

namespace {

Sample roundTripOf(const char *route, Bytes size, double milliseconds)
{
    const double rate = size.real() / 1e6 / milliseconds;
    return sampleOf(catalogue::Transfer::roundTrip, {.subject = {"transfer", MemoryKind::Buffer},
                                                     .series = route,
                                                     .size = size,
                                                     .value = rate,
                                                     .low = rate,
                                                     .high = rate});
}

} // namespace

class AnswersTest : public QObject
{
    Q_OBJECT

private slots:
    void aJoinedRunKeepsEachResultWithItsCause()
    {
        const auto pocl = onPocl("max=16M wall=8M total=20M");
        const Run limits = measureRun(planFor({"single", "chunked"}, 32_MiB));
        const Run again = measureRun(planFor({"single", "latency"}, 32_MiB));
        const Run run = joinedRun(limits, again);
        const Trial &trial = run.trials.at(0);
        QCOMPARE(run.id, limits.id);
        QCOMPARE(joined(run.plan.experiments), "single chunked latency");
        QVERIFY(isFinished(run));
        QCOMPARE(samplesOf(trial, catalogue::Single::verified).size(), 1U);
        for (const auto &[experiment, source] : {std::pair{"chunked", &limits}, {"single", &again}})
            QVERIFY(*causeOf(trial, limitIn(trial, experiment))
                    == *causeOf(source->trials[0], limitIn(source->trials[0], experiment)));

        // A search that was cancelled takes nothing from one that was finished.
        Run cancelled = again;
        cancelled.complete = false;
        cancelled.trials[0].jobsDone = 0;
        cancelled.trials[0].samples = {sampleOf(
            catalogue::Single::verified,
            {.subject = {"single", MemoryKind::Buffer}, .value = 1, .status = Status::Cancelled})};
        const Run kept = joinedRun(limits, cancelled);
        QCOMPARE(sizeIn(limitIn(kept.trials.at(0), "single")), 8_MiB);
        QVERIFY(isFinished(kept));
        QCOMPARE(joined(kept.plan.experiments), "single chunked");
        QVERIFY(!haveSameOptions(limits.plan, planFor({"single"}, 16_MiB)));
    }

    void routesAreRankedForTheSizeAndTiesAreCalledTies()
    {
        const Trial trial{
            .samples = {roundTripOf("pageable", 1_MiB, 1), roundTripOf("pageable", 3_MiB, 9),
                        roundTripOf("pinned", 1_MiB, 1.05), roundTripOf("pinned", 3_MiB, 3),
                        roundTripOf("map-copy", 1_MiB, 2)}};
        const auto ranks = [&](Bytes size) {
            QStringList list;
            for (const RouteTime &time : rankRoutes(trial, size))
                list << QString("%1 %2 %3")
                            .arg(time.rank)
                            .arg(qText(time.route))
                            .arg(time.roundTrip * 1e3, 0, 'g', 4);
            return list.join(", ");
        };
        QCOMPARE(ranks(1_KiB), "1 pageable 1, 1 pinned 1.05, 3 map-copy 2");
        QCOMPARE(ranks(2_MiB), "1 pinned 2.025, 2 map-copy 4, 3 pageable 5");
        QCOMPARE(ranks(6_MiB), "1 pinned 6, 2 map-copy 12, 3 pageable 18");
        Page page;
        addMoving(page, trial, 1_MiB);
        VERIFY_HAS(toPlainText(page), "For 1 MiB, a plain clEnqueueWriteBuffer and "
                                      "clEnqueueReadBuffer are as fast as anything (1.00 ms");
        VERIFY_HAS(toPlainText(page), "1, tied clEnqueueWriteBuffer/ReadBuffer with pinned memory");
    }

    void theTerminalRanksRoutesToo()
    {
        const Folder folder;
        const Finished ranked =
            runProgram(words("export reference:h100 --move 1GiB -o") << folder.path("a.md"));
        VERIFY_HAS(folder.read("a.md"), "For 1 GiB");
        VERIFY_HAS(ranked.out, "For 1 GiB");
        VERIFY_HAS(ranked.out, "extrapolated");
        QCOMPARE(runProgram({"export", dataFile("format-1/fit.json"), "--move", "1M"}).status, 1);
        QCOMPARE(runProgram(words("export reference:h100")).status, 2);
    }

    void progressMovesWithinOneExperiment()
    {
        const auto pocl = onPocl();
        Plan plan =
            planFor({"paging", "chunk-cost"}, 16_MiB, {MemoryKind::Buffer, MemoryKind::SvmSystem});
        plan.chunk = 1_MiB;
        const auto supervisor = startRun(plan);
        std::vector<double> shares;
        connect(supervisor.get(), &Supervisor::observed, this, [&] {
            if (supervisor->run().trials.back().jobsDone == 0)
                shares.push_back(supervisor->progress());
        });
        Trial trial = finishRun(*supervisor);
        QVERIFY(std::ranges::is_sorted(shares));
        QCOMPARE_GT(std::set(shares.begin(), shares.end()).size(), 10U);
        QVERIFY(shares.back() > 0.45 && shares.back() < 0.5);
        trial.jobsDone = 0;
        QCOMPARE(joined(experimentsLeft(plan, trial)), "chunk-cost");
    }

    void aCardIsNoTallerThanWideAndLeadsWithTheFault()
    {
        Run crowded = loadRun(dataFile("format-1/faults.json")).value();
        crowded.note = std::string(5000, 'x') + std::string(300, '\n');
        QList<Selected> files;
        for (const QString &path : referencePaths()
                                       + QStringList{dataFile("format-1/everything.json"),
                                                     dataFile("format-1/faults.json")})
            files << Selected{path};
        std::vector<Page> cards{cardPage(crowded), comparisonCard(loadDigests(files).digests),
                                comparisonCard(loadDigests(files + files + files).digests)};
        for (const Selected &file : files)
            cards.push_back(cardPage(loadRun(file.path).value()));
        for (const Page &card : cards)
            QCOMPARE_LE(toImage(card).height(), toImage(card).width());
        const QString text = toPlainText(cardPage(exampleRun(), Focus{0, 1}));
        QVERIFY2(text.simplified().startsWith("Example GPU, driver 1.0 Buffers over 2 GiB fail at "
                                              "first use (-4), though the driver reports 4 GiB"),
                 qPrintable(text));
        VERIFY_HAS(
            text,
            "clEnqueueNDRangeKernel (kernel fill) gave CL_MEM_OBJECT_ALLOCATION_FAILURE (-4)");
    }

    void aReportOpensWithTheFaultThatWasChosen()
    {
        const BugReport report = reportOn(exampleRun(), Focus{0, 1}, "It broke my *solver*.");
        QVERIFY(report.markdown.startsWith("# Buffers over 2 GiB fail at first use"));
        VERIFY_HAS(report.markdown.left(400), "It broke my \\*solver\\*.");
        QVERIFY(!report.markdown.contains("violation"));
        QVERIFY(
            markdownReport(exampleRun()).startsWith("# Data is silently corrupted at offset 1000"));
    }

    void helpHasTheTermsOfThePageAndNoOthers()
    {
        const Run run = loadRun("reference:h100").value();
        Texts names;
        for (const Term &term : termsOn(limitsPage(run.trials.at(0), {})))
            names << term.name;
        QVERIFY(names.contains("Verified") && names.contains("Attempt")
                && names.contains("buffer"));
        QVERIFY(!names.contains("Latency") && !names.contains("svm-fine"));
    }

    void theGpuReferenceHasEveryKindThatItsDeviceOffers()
    {
        const Run run = loadRun("reference:h200").value();
        QVERIFY(isFinished(run));
        QCOMPARE(run.trials.at(0).device.kinds.size(), 4U);
        for (const MemoryKind kind : run.trials.at(0).device.kinds)
            QVERIFY(limitIn(run.trials.at(0), "single", kind).value > 0
                    && sampleIn(run.trials.at(0), "transfer", "upload", kind).value > 0);
    }
};

QTEST_MAIN(AnswersTest)
#include "tst_answers.moc"
