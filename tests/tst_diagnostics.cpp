#include "model/largebuffers.h"
#include "model/pattern.h"
#include "report/cards.h"
#include "report/overview.h"
#include "report/sections/diagnostics.h"
#include "report/switches.h"
#include "support/support.h"
#include "text/findings.h"
#include "text/options.h"
#include "text/outcomes.h"
#include <rapidcheck.h>

using namespace clmemlab;

namespace {

// "fill at 2 hung", for each cell that failed.
QStringList failedCells(const Trial &trial)
{
    QStringList cells;
    for (const Sample &cell : trial.samples)
        if (isFailure(cell.status) && !isOf(cell, catalogue::Edges::failsFrom))
            cells << qText(cell.metric + ' ' + cell.series + ' '
                           + std::to_string(cell.at.value_or(0) >> 30U) + ' ')
                         + qText(nameOf(cell.status));
    return cells;
}

Run runWith(const QStringList &settings, Bytes budget)
{
    Plan plan = planFor({"single"}, budget);
    plan.variants = parseVariants(settings).value();
    return measureRun(plan);
}

} // namespace

class DiagnosticsTest : public QObject
{
    Q_OBJECT

private slots:
    void aCrashOrARefusalAtAnEdgeCostsOneCell()
    {
        SKIP_UNDER_A_SANITIZER();
        const Trial trial =
            measureQuirk("wall=4G broken=write how=crash from=4G items-refused-from=4G",
                         planFor({"edges"}, 8_GiB));
        QCOMPARE(failedCells(trial),
                 (QStringList{"work_items at 4 refused", "write at 4 crashed",
                              "work_items across 4 refused", "create across 4 refused"}));
        QCOMPARE(std::ranges::count(trial.samples, Status::Ok, &Sample::status), 43);
        QVERIFY(toPlainText(diagnosticsPage(trial, {}))
                    .contains(QRegularExpression("buffer write +ok +ok +ok +ok +crash +–")));
    }

    void aHangAtAnEdgeCostsOneCell()
    {
        SKIP_UNDER_A_SANITIZER();
        Plan plan = planFor({"edges"}, 2_GiB);
        plan.timeout = 8;
        const Trial trial = measureQuirk("broken=fill how=hang from=2G", plan);
        QCOMPARE(failedCells(trial), QStringList{"fill at 2 hung"});
        QCOMPARE(findingNames(trial), "hang");
        QCOMPARE(samplesOf(trial, {"edges", "map"}).at(1).status, Status::Ok);
    }

    void aWrapIsFoundWithItsPeriodAndIntelsSwitchCuresIt()
    {
        const auto pocl = onPocl("gpu platform=intel wrap=6M");
        const Run run = runWith({qText(intelLargeBuffers.setting())}, 40_MiB);
        QCOMPARE(findingNames(run.trials.at(0)), "address-wrap");
        QCOMPARE(findingIn(run.trials.at(0), FindingId::AddressWrap).value, (6_MiB).real());
        QCOMPARE(findingNames(run.trials.at(1)), "");
        QVERIFY(variantSentence(run, run.trials.at(1))
                    .onScreen()
                    .endsWith("changed the verified single buffer from 6 MiB to at least 40 MiB; "
                              "the faults from address-wrap to none."));
    }

    void anyDisplacementIsTold()
    {
        QVERIFY(rc::check([](Seed seed, std::uint32_t here, std::uint32_t pages) {
            const Bytes distance = 4_KiB * (pages % (1U << 27U) + 1);
            Data bytes(64);
            writePattern(bytes, Bytes{here} + distance, seed);
            RC_ASSERT(
                (firstMismatch(bytes, {here}, seed).value_or(Mismatch{}).displaced == distance));
        }));
    }

    void otherMismatchesAreClassified()
    {
        const auto firstFailure = [](const QByteArray &quirks) {
            return attemptText(attemptsOf(measureQuirk(quirks, planFor({"single"}, 24_MiB)),
                                          {"single", MemoryKind::Buffer})
                                   .at(0));
        };
        QVERIFY(firstFailure("flip=1000001").onScreen().contains("bit 4 is bad"));
        QVERIFY(firstFailure("fill-stops-at=16M")
                    .onScreen()
                    .contains("8 MiB (8388608 B) were never written"));
    }

    void reportedBehavioursAreDiagnosedOrHarmless_data()
    {
        QTest::addColumn<QByteArray>("quirks");
        QTest::addColumn<QString>("findings");
        QTest::addColumn<quint64>("verified");
        const quint64 all = (160_MiB).count;
        QTest::newRow("the advertised size fails")
            << QByteArray("max=32M wall=33554431") << "below-reported" << quint64{33554431};
        QTest::newRow("more than is reported works")
            << QByteArray("gpu integrated global=1G max=64M") << "above-reported" << all;
        QTest::newRow("memory leaks") << QByteArray("leak") << "leak" << all;
        QTest::newRow("events keep buffers alive") << QByteArray("events-hold") << "" << all;
        QTest::newRow("a watchdog ends long kernels") << QByteArray("crawl=200M") << "" << all;
    }
    void reportedBehavioursAreDiagnosedOrHarmless()
    {
        QFETCH(const QByteArray, quirks);
        const Trial trial = measureQuirk(quirks, planFor({"single"}, 160_MiB));
        QTEST(findingNames(trial), "findings");
        QTEST(quint64{sizeIn(limitIn(trial, "single")).count}, "verified");
    }

    void anApuMayPassItsGlobalSize()
    {
        Plan plan = planFor({"chunked"}, 100_MiB);
        plan.oversubscribe = true;
        QCOMPARE(findingNames(measureQuirk("gpu integrated global=64M max=32M", plan)),
                 "above-global");
    }

    void anIntegratedGpuLeavesTheHostHalf()
    {
        const auto pocl = onPocl("gpu integrated nvml global=8G");
        const Folder machine;
        machine.write("proc/meminfo", "MemAvailable: 204800 kB\n");
        const Trial trial = finishRun(
            *startRun({.experiments = {"chunked"}, .kinds = {MemoryKind::Buffer}}, machine.root()));
        QCOMPARE(sizeIn(limitIn(trial, "chunked")), 100_MiB);
        QCOMPARE(limitIn(trial, "chunked").reason, Reason::HostShare);
    }

    void thePatternDoesNotCompress()
    {
        Data bytes((1_MiB).count);
        writePattern(bytes, 0_B, 1);
        QCOMPARE_GE(qCompress(bytes.data(), std::ssize(bytes), 9).size(), std::ssize(bytes));
    }

    void coarseSvmIsAlwaysMappedFirst()
    {
        const Trial trial =
            measureQuirk("strict-svm", planFor({"single", "transfer", "paging", "sharing"}, 24_MiB,
                                               {MemoryKind::SvmCoarse}));
        QCOMPARE(findingNames(trial), "");
        QCOMPARE(sampleIn(trial, "sharing", "verified_nodes", MemoryKind::SvmCoarse).value,
                 262144.0);
    }

    void aBufferWorksAfterSvm()
    {
        const Trial trial =
            measureQuirk("sticky-svm", planFor({"single", "chunked"}, 8_MiB,
                                               {MemoryKind::Buffer, MemoryKind::SvmCoarse}));
        QVERIFY(std::ranges::all_of(trial.attempts, &Outcome::ok, &Attempt::outcome));
    }

    void pointersAndChunksWorkOnEveryDriver_data() { addDriverRows(); }
    void pointersAndChunksWorkOnEveryDriver()
    {
        USE_DRIVER_OF_ROW();
        const Trial trial = measure(planFor({"sharing", "span", "chunk-cost"}, 4_MiB,
                                            {MemoryKind::SvmFine, MemoryKind::SvmSystem}));
        QCOMPARE(failedCells(trial), QStringList());
        QCOMPARE(sampleIn(trial, "sharing", "verified_nodes", MemoryKind::SvmFine).value, 131072.0);
        const bool hasSystem = supports(trial.device, MemoryKind::SvmSystem);
        QCOMPARE(std::ranges::count_if(samplesOf(trial, {"chunk-cost", "slowdown"}),
                                       [](const Sample &sample) { return sample.value > 0; }),
                 hasSystem ? 48 : 24);
        QVERIFY(toPlainText(diagnosticsPage(trial, {}))
                    .simplified()
                    .contains(hasSystem ? "over 1 TiB of addresses"
                                        : "stream the data through buffers"));
        QVERIFY(!hasSystem
                || sizeIn(sampleIn(trial, "span", "resident_bytes", MemoryKind::SvmSystem))
                       < 1_GiB);
    }

    void variantsShowTheirEffectOrNone()
    {
        const auto pocl = onPocl();
        const Run run = runWith({"POCL_MEMORY_LIMIT=1", "POCL_MEMORY_LIMIT=2"}, 300_MiB);
        QCOMPARE(run.trials.size(), 3U);
        QCOMPARE(run.trials[2].device.globalSize, 2_GiB);
        QVERIFY(variantSentence(run, run.trials[1])
                    .onScreen()
                    .endsWith("the verified single buffer from at least 300 MiB to 256 MiB."));
        const Run madeUp = runWith({"MADE_UP=1"}, 1_MiB);
        QVERIFY(variantSentence(madeUp, madeUp.trials.at(1))
                    .onScreen()
                    .startsWith("MADE_UP=1 changed nothing"));
        QCOMPARE(parseVariants({"A=1", "B=x=y", "A=2"}).value(),
                 (std::vector<Variant>{{"A=1", "B=x=y"}, {"A=2", "B=x=y"}}));
        QVERIFY(!parseVariants({"A"}) && !parseVariants({"OCL_ICD_VENDORS=/"}));
    }

    void findingsWithOneCauseShareACard()
    {
        const auto cards = findingCards(measureQuirk("version=1.2 global=1G max=16M wall=8M late",
                                                     planFor({"single"}, 32_MiB)));
        QCOMPARE(cards.size(), 1U);
        QCOMPARE(cards[0].title,
                 "Buffers over 8 MiB fail at first use (-4), though the driver reports 16 MiB");
        VERIFY_HAS(cards[0].evidence.join(' '), "OpenCL 1.2 asks at least 256 MiB");
        QCOMPARE(cards[0].evidence.last(), "Finding: below-reported, late-failure");
    }
};

QTEST_GUILESS_MAIN(DiagnosticsTest)
#include "tst_diagnostics.moc"
