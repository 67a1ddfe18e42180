// bandwidth, transfer, latency and paging. Speeds themselves are judged by tests/bench.
#include "lab/timing.h"
#include "report/curves.h"
#include "report/sections/paging.h"
#include "report/sections/transfers.h"
#include "support/support.h"

using namespace clmemlab;

namespace {

QStringList seriesIn(const std::vector<Sample> &samples)
{
    QStringList series;
    for (const Sample &sample : samples)
        series << qText(sample.series);
    series.removeDuplicates();
    return series;
}

} // namespace

class SpeedsTest : public QObject
{
    Q_OBJECT

private slots:
    void spreadIsTheMedianBetweenQuartiles()
    {
        const Spread spread = spreadOf({5, 1, 100, 2, 4});
        QCOMPARE(QList<double>({spread.low, spread.median, spread.high}), QList<double>({2, 4, 5}));
        QCOMPARE(ratesOf(2'000'000'000_B, spread).high, 1.0);
    }

    void repeatsOutgrowTheLaunchAndAHiccup()
    {
        int calls = 0;
        const std::uint32_t repeats = repeatsToLast(
            0.01, [&](std::uint32_t count) { return ++calls == 1 ? 5.0 : 1e-5 + count * 1e-7; });
        QVERIFY(repeats > 70'000 && repeats < 130'000 && repeats % 2 == 1);
    }

    void everyFigureHasItsSpread_data()
    {
        QTest::addColumn<QByteArray>("quirks");
        QTest::addColumn<bool>("everyKind");
        QTest::newRow("kernels for a CPU") << QByteArray() << true;
        QTest::newRow("kernels for a GPU") << QByteArray("gpu nvml global=4G") << false;
    }

    void everyFigureHasItsSpread()
    {
        QFETCH(const QByteArray, quirks);
        QFETCH(const bool, everyKind);
        const Plan plan =
            planFor({"bandwidth", "transfer", "latency", "paging"}, 3_MiB + 5_B,
                    everyKind ? allOf<MemoryKind>() : std::vector{MemoryKind::Buffer});
        const Trial trial = measureQuirk(quirks, plan);
        for (const Sample &sample : trial.samples) {
            QCOMPARE(sample.status, sample.subject.kind == MemoryKind::SvmSystem
                                        ? Status::Unsupported
                                        : Status::Ok);
            if (sample.status == Status::Ok
                && (sample.unit == Unit::Rate || sample.unit == Unit::Nanoseconds))
                QVERIFY2(sample.low > 0 && sample.low <= sample.value
                             && sample.value <= sample.high,
                         sample.metric.c_str());
        }
        QCOMPARE(seriesIn(measured(samplesOf(trial, {"bandwidth", "read"}))),
                 (QStringList{"sweep", "peak", "along"}));
        QCOMPARE(measured(samplesOf(trial, {"bandwidth", "read"}), {"peak"}).front().reason,
                 Reason::MayBeCached);
        QCOMPARE(measured(samplesOf(trial, {"latency", "latency"})).size(), everyKind ? 50U : 10U);
        QCOMPARE(samplesOf(trial, {"paging", "device_free_bytes"}).empty(), everyKind);
        QCOMPARE(findingNames(trial), "");
    }

    void aTimedKernelsResultIsChecked_data()
    {
        QTest::addColumn<QByteArray>("kernel");
        QTest::addColumn<QByteArray>("experiment");
        QTest::newRow("read") << QByteArray("readSet") << QByteArray("bandwidth");
        QTest::newRow("write") << QByteArray("check") << QByteArray("bandwidth");
        QTest::newRow("round trip") << QByteArray("transform") << QByteArray("transfer");
    }

    void aTimedKernelsResultIsChecked()
    {
        QFETCH(const QByteArray, kernel);
        QFETCH(const QByteArray, experiment);
        const QByteArray offset = kernel == "transform" ? "100" : "300000";
        const Trial trial = measureQuirk("flip=" + offset + " flip-before=" + kernel,
                                         planFor({experiment.toStdString()}, 3_MiB));
        QCOMPARE(findingNames(trial), "corruption");
        QVERIFY(std::ranges::any_of(trial.samples, [](const Sample &sample) {
            return sample.status == Status::Corrupted && !sample.value;
        }));
    }

    void everyRouteOfAHostPointerIsTimed()
    {
        const Trial trial =
            measureQuirk("", planFor({"transfer"}, 3_MiB, {MemoryKind::UseHostPtr}));
        QCOMPARE(seriesIn(samplesOf(trial, {"transfer", "round_trip"})),
                 (QStringList{"pageable", "pinned", "map-in-place", "map-copy"}));
        QCOMPARE(findingNames(trial), "");
    }

    void theFastestWayIsNamedOnlyWhenItIsClear()
    {
        Trial trial;
        const auto trip = [&](const char *series, Bytes size, double rate) {
            trial.samples.push_back({.subject = {"transfer", MemoryKind::Buffer},
                                     .metric = "round_trip",
                                     .series = series,
                                     .size = size,
                                     .value = rate,
                                     .low = rate - 0.5,
                                     .high = rate + 0.5,
                                     .unit = Unit::Rate});
        };
        trip("pageable", 4_KiB, 1);
        trip("pageable", 64_MiB, 2);
        trip("pinned", 4_KiB, 1.5);
        trip("pinned", 64_MiB, 5);
        VERIFY_HAS(toPlainText(transfersPage(trial, 4_KiB, {})),
                   "a plain clEnqueueWriteBuffer and clEnqueueReadBuffer are as fast as anything");
        VERIFY_HAS(toPlainText(transfersPage(trial, 64_MiB, {})),
                   "with pinned memory, on buffer memory (13.4 ms there and back). A plain write "
                   "and read take 2.50 times as long.");
    }

    void copiedHostPointersAreFound()
    {
        const Plan plan = planFor({"transfer"}, 1_MiB, {MemoryKind::UseHostPtr});
        QCOMPARE(
            findingIn(measureQuirk("zero-copy-from=4096", plan), FindingId::CopiedHostPtr).value,
            4096.0);
        QVERIFY(
            !findingIn(measureQuirk("zero-copy-from=1000000007", plan), FindingId::CopiedHostPtr)
                 .value);
    }

    void aWrongProfilingClockIsFound_data()
    {
        QTest::addColumn<QByteArray>("quirks");
        for (const char *quirks : {"clock-times=42", "clock-over=42", "clock-backwards"})
            QTest::newRow(quirks) << QByteArray(quirks);
    }

    void aWrongProfilingClockIsFound()
    {
        QFETCH(const QByteArray, quirks);
        QCOMPARE(findingNames(measureQuirk(quirks, planFor({}, 64_MiB))), "bad-timer");
    }

    void measuringGoesOnAfterACrash()
    {
        const Trial trial =
            measureQuirk("wall=1M then=abort", planFor({"bandwidth", "latency"}, 6_MiB));
        QCOMPARE(findingNames(trial), "crash");
        QCOMPARE(measured(samplesOf(trial, {"bandwidth", "copy"}), {"peak"}).at(0).size, 1_MiB);
        QCOMPARE(measured(samplesOf(trial, {"latency", "latency"})).back().size, 1_MiB);
    }

    void aTightTotalOnlyShrinksTheWorkingSet()
    {
        const Trial trial = measureQuirk("total=5M", planFor({"bandwidth"}, 6_MiB));
        QCOMPARE(measured(samplesOf(trial, {"bandwidth", "copy"}), {"peak"}).at(0).size, 2_MiB);
    }

    void oneTotalSaysNothingAboutPaging()
    {
        Plan plan = planFor({"paging"}, 300_MiB);
        plan.chunk = 256_MiB;
        QVERIFY(pagingSentence(measureQuirk("", plan)).onScreen().contains("cannot be told"));
    }
};

QTEST_GUILESS_MAIN(SpeedsTest)

#include "tst_speeds.moc"
