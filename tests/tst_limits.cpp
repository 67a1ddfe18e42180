// single and chunked, on PoCL as it is and as tests/quirks makes it.
#include "support/support.h"

using namespace clmemlab;

class LimitsTest : public QObject
{
    Q_OBJECT

private slots:
    void poclGivesExactlyWhatItReports()
    {
        const ScopedEnvironment small({{"POCL_MEMORY_LIMIT", "1"}});
        const Trial trial = measureQuirk("", planFor({"single"}, 1_GiB));
        const Sample limit = limitIn(trial, "single");
        QCOMPARE(sizeIn(limit), trial.device.maxAllocation);
        QCOMPARE(limit.reason, Reason::FixedWall);
        QCOMPARE(endOf(trial, limit).errorName, "CL_INVALID_BUFFER_SIZE");
        QCOMPARE(findingNames(trial), "");
        QCOMPARE(trial.switches.back(), "POCL_MEMORY_LIMIT=1");
    }

    void everyKindReachesAnOddBudget_data()
    {
        QTest::addColumn<QByteArray>("quirks");
        QTest::newRow("kernels for a CPU") << QByteArray();
        QTest::newRow("kernels for a GPU") << QByteArray("gpu nvml global=4G");
    }

    void everyKindReachesAnOddBudget()
    {
        QFETCH(const QByteArray, quirks);
        const Trial trial = measureQuirk(
            quirks, planFor({"single", "chunked"}, 40_MiB + 77_B, allOf<MemoryKind>()));
        QCOMPARE(trial.samples.size(), 12U);
        for (const Sample &limit : trial.samples) {
            const bool offered = limit.subject.kind != MemoryKind::SvmSystem;
            QCOMPARE(limit.status, offered ? Status::Budget : Status::Unsupported);
            QCOMPARE(sizeIn(limit), offered ? 40_MiB + 77_B : 0_B);
        }
        QCOMPARE(findingNames(trial), "");
    }

    void r9290xAtFullSize()
    {
        const Trial trial =
            measureQuirk("gpu global=8G max=4244635648 wall=2G late", planFor({"single"}, 5_GiB));
        const Sample limit = limitIn(trial, "single");
        QCOMPARE(sizeIn(limit), 2147483648_B);
        QCOMPARE(endOf(trial, limit).errorCode, -4);
        QCOMPARE(findingNames(trial), "below-reported late-failure");
    }

    void r9290xTakesChunksBeyondItsSize()
    {
        const Plan plan{
            .experiments = {"chunked"}, .kinds = {MemoryKind::Buffer}, .oversubscribe = true};
        const Trial trial = measureQuirk("gpu global=128M max=66322432 wall=32M late", plan);
        QCOMPARE(sizeIn(limitIn(trial, "chunked")), 256_MiB);
        QCOMPARE(findingNames(trial), "above-global");
    }

    void aQuarterIsReportedAndNearlyAllIsGiven()
    {
        const Trial trial = measureQuirk("gpu nvml global=400M max=100M wall=394M late",
                                         planFor({"single"}, 1_GiB));
        QCOMPARE(sizeIn(limitIn(trial, "single")), 394_MiB);
        QCOMPARE(limitIn(trial, "single").reason, Reason::FreeMemory);
        QCOMPARE(findingNames(trial), "above-reported late-failure");
    }

    void otherProgramsAreNotTheDriversFault()
    {
        const Trial trial = measureQuirk("gpu nvml global=400M max=400M others=200M total=198M",
                                         planFor({"single"}, 1_GiB));
        QCOMPARE(limitIn(trial, "single").status, Status::Refused);
        QCOMPARE(findingNames(trial), "");
    }

    void aDisplayKeepsItsReserve()
    {
        const Trial trial =
            measureQuirk("gpu nvml display global=600M", planFor({"single"}, 1_GiB));
        QCOMPARE(sizeIn(limitIn(trial, "single")), 524_MiB);
        QCOMPARE(limitIn(trial, "single").reason, Reason::DeviceReserve);
    }

    void aTotalIsFoundInChunksThatWork()
    {
        const Trial trial = measureQuirk("wall=20M total=150000000", planFor({"chunked"}, 256_MiB));
        const Sample limit = limitIn(trial, "chunked");
        QCOMPARE(limit.size, 16_MiB);
        QVERIFY(sizeIn(limit) > 148'000'000_B && sizeIn(limit) < 150'000'000_B);
        QCOMPARE(limit.status, Status::Refused);
    }

    void searchesOutliveTheirWorkers_data()
    {
        QTest::addColumn<QByteArray>("then");
        QTest::addColumn<QString>("findings");
        QTest::newRow("abort") << QByteArray("abort") << "crash";
        QTest::newRow("poison") << QByteArray("poison") << "below-reported late-failure";
    }

    void searchesOutliveTheirWorkers()
    {
        QFETCH(const QByteArray, then);
        const Trial trial = measureQuirk("max=64M wall=32M total=100M late then=" + then,
                                         planFor({"single", "chunked"}, 128_MiB));
        QCOMPARE(sizeIn(limitIn(trial, "single")), 32_MiB);
        QCOMPARE(sizeIn(limitIn(trial, "chunked")), 99_MiB + 512_KiB);
        QTEST(findingNames(trial), "findings");
        QCOMPARE(std::ranges::any_of(trial.attempts, &Attempt::poisoned), then == "poison");
    }

    void aCrashNamesItsCallAndKeepsTheLastWords()
    {
        const Trial trial =
            measureQuirk("max=32M wall=32M then=abort", planFor({"single"}, 64_MiB));
        const Outcome crash = endOf(trial, limitIn(trial, "single"));
        QCOMPARE(crash.errorName, "SIGABRT");
        QCOMPARE(crash.call.value_or(Call{}).function, "clCreateBuffer");
        QCOMPARE(crash.call.value_or(Call{}).range.size, 32_MiB + 1_B);
        QCOMPARE(crash.driverText, ".../heap.c:12: out of device memory");
    }

    void aCrashOnReleaseDoesNotEndTheRun()
    {
        const Trial trial =
            measureQuirk("abort-on-release=16M",
                         planFor({"chunked"}, 32_MiB, {MemoryKind::Buffer, MemoryKind::SvmFine}));
        QCOMPARE(findingNames(trial), "crash");
        QCOMPARE(sizeIn(limitIn(trial, "chunked", MemoryKind::SvmFine)), 32_MiB);
    }

    void aHangIsSearchedAround()
    {
        measureQuirk("", planFor({"single"}, 1_MiB)); // a cold kernel build must not count as one
        Plan plan = planFor({"single"}, 64_MiB, {MemoryKind::Buffer, MemoryKind::SvmCoarse});
        plan.timeout = 2;
        const Trial trial = measureQuirk("max=128M wall=32M then=hang", plan);
        QCOMPARE(sizeIn(limitIn(trial, "single")), 32_MiB);
        QCOMPARE(limitIn(trial, "single").status, Status::Hung);
        QCOMPARE(findingIn(trial, FindingId::Hang).value, (32_MiB + 1_B).real());
        QCOMPARE(sizeIn(limitIn(trial, "single", MemoryKind::SvmCoarse)), 32_MiB);
    }

    void oneFlippedBitIsFoundToTheByte_data() { everyKindReachesAnOddBudget_data(); }

    void oneFlippedBitIsFoundToTheByte()
    {
        QFETCH(const QByteArray, quirks);
        const Trial trial = measureQuirk(quirks + " flip=23456789", planFor({"single"}, 64_MiB));
        QCOMPARE(sizeIn(limitIn(trial, "single")), 23456789_B);
        QCOMPARE(findingNames(trial), "corruption");
        const Mismatch mismatch =
            endOf(trial, limitIn(trial, "single")).mismatch.value_or(Mismatch{});
        QCOMPARE(mismatch.offset, 23456789_B);
        QCOMPARE(mismatch.expected.at(0) ^ mismatch.actual.at(0), 0x10);
    }

    void aKernelThatDoesNothingNeverPasses()
    {
        const Trial trial = measureQuirk("skip=16M", planFor({"single"}, 64_MiB));
        QCOMPARE(sizeIn(limitIn(trial, "single")), 16_MiB);
        QCOMPARE(endOf(trial, limitIn(trial, "single")).reason, Reason::NotCovered);
    }

    void aMovingLimitIsARangeAndNoFault()
    {
        const Trial trial =
            measureQuirk("max=128M wall=96M drift=24M", planFor({"single"}, 256_MiB));
        const Sample limit = limitIn(trial, "single");
        QCOMPARE(limit.reason, Reason::Moving);
        QVERIFY(sizeIn(limit) > 60_MiB && limit.high <= (96_MiB).real());
        QCOMPARE(findingNames(trial), "");
    }

    void aDriverMayPrintOnStdout()
    {
        const Trial trial = measureQuirk("chatter", planFor({"single"}, 8_MiB));
        QCOMPARE(sizeIn(limitIn(trial, "single")), 8_MiB);
        QVERIFY(qText(trial.driverText).contains("allocating 8388608 bytes"));
    }

    void svmThatAlwaysFailsVerifiesNothing()
    {
        const Trial trial =
            measureQuirk("no-svm", planFor({"single", "chunked"}, 8_MiB, {MemoryKind::SvmCoarse}));
        for (const char *experiment : {"single", "chunked"}) {
            QCOMPARE(limitIn(trial, experiment, MemoryKind::SvmCoarse).status, Status::Refused);
            QCOMPARE(sizeIn(limitIn(trial, experiment, MemoryKind::SvmCoarse)), 0_B);
        }
    }

    void anOldSmallDeviceIsNotAskedForTooMuch()
    {
        const Trial trial =
            measureQuirk("version=1.2 bits=32 gpu nvml global=6G max=16M wall=16M",
                         planFor({"single"}, 5_GiB, {MemoryKind::Buffer, MemoryKind::SvmCoarse}));
        QCOMPARE(sizeIn(limitIn(trial, "single")), 16_MiB);
        QCOMPARE(limitIn(trial, "single", MemoryKind::SvmCoarse).status, Status::Unsupported);
        QVERIFY(std::ranges::all_of(
            trial.attempts, [](const Attempt &attempt) { return attempt.step.size < 4_GiB; }));
    }
};

QTEST_GUILESS_MAIN(LimitsTest)
#include "tst_limits.moc"
