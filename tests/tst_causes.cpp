// Failures of the memory itself, each named by its cause.

#include "analysis/places.h"
#include "control/library/load.h"
#include "model/largebuffers.h"
#include "report/overview.h"
#include "support/reproducers.h"
#include "text/findings.h"

using namespace clmemlab;

class CausesTest : public QObject
{
    Q_OBJECT

private slots:
    void aFailureIsNamedByItsCause_data()
    {
        QTest::addColumn<QByteArray>("quirks");
        QTest::addColumn<QString>("findings");
        QTest::addColumn<QString>("text");
        QTest::addColumn<int>("mebibytes"); // that one buffer holds
        const auto row = [](const char *quirks, const char *findings, const char *text,
                            int mebibytes) {
            QTest::newRow(quirks) << QByteArray(quirks) << findings << text << mebibytes;
        };
        row("every-second=32M", "intermittent", "No size is safe", 0);
        row("every-second=32M then=refuse", "intermittent", "is refused in 50.0 %", 0);
        row("every-second=32M then=abort", "intermittent", "crashes the process in", 0);
        row("gpu global=256M max=64M wall=64M total=150M leak=context", "leak",
            "release the context", 64);
        row("gpu global=256M max=64M wall=64M total=150M leak=process", "leak",
            "does not come back", 64);
        row("gpu nvml global=400M max=64M wall=64M total=400M leak=context", "leak",
            "release the context", 64);
        row("leak=shared", "leak", "outside the process's resident size", 160);
        row("leak-each=11000", "leak", "Each allocation leaves 10.", 160);
        row("max=32M wall=32M overwrite-above=100M", "corruption",
            "Keep all allocations together within 99", 32);
        row("max=32M wall=32M one-context", "failing-call", "CL_OUT_OF_HOST_MEMORY (-6)", 32);
        row("max=32M wall=32M context-aborts", "crash", "Keep one context", 32);
        row("max=64M wall=20M total=70M then=abort", "crash",
            "20 MiB (20971520 B), and all together", 20);
        row("flip=5000", "corruption", "No useful size is known to be safe", 0);
    }
    void aFailureIsNamedByItsCause()
    {
        SKIP_UNDER_A_SANITIZER();
        QFETCH(const QByteArray, quirks);
        QFETCH(const QString, text);
        const auto pocl = onPocl(quirks);
        const Run run = measureRun(planFor({"single", "chunked"}, 160_MiB));
        const Trial &trial = run.trials.front();
        QVERIFY(isFinished(run.plan, trial));
        QTEST(findingNames(trial), "findings");
        VERIFY_HAS(toPlainText(summaryPage(run)), text);
        QTEST(static_cast<int>(sizeIn(limitIn(trial, "single")) / 1_MiB), "mebibytes");
        QCOMPARE(reproducerStatuses(run, quirks), "1 with, 0 without");
    }

    void aLeakDoesNotLowerTheTotal()
    {
        const Trial trial = measureQuirk("gpu global=256M max=64M wall=64M total=150M leak=context",
                                         planFor({"single", "chunked"}, 160_MiB));
        QCOMPARE_GT(sizeIn(limitIn(trial, "chunked")), 148_MiB);
    }

    void aCountIsNotATotal()
    {
        Plan plan = planFor({"chunked"}, 64_MiB);
        plan.chunk = 64_KiB;
        const Trial counted = measureQuirk("most-buffers=512", plan);
        QCOMPARE(findingIn(counted, FindingId::CountLimit).value, 512.0);
        QCOMPARE(limitIn(counted, "chunked").reason, Reason::CountLimit);
        QCOMPARE(findingNames(measureQuirk("total=32M", plan)), "");
    }

    void anIntermittentFaultCountsAsWhatItStandsFor()
    {
        const Finding finding = findingIn(
            measureQuirk("every-second=8M", planFor({"single"}, 16_MiB)), FindingId::Intermittent);
        QCOMPARE(finding.value, 0.5);
        QVERIFY(countsAs(finding, FindingId::Corruption) && !countsAs(finding, FindingId::Crash));
    }

    void aWallComesWithItsRemedy_data()
    {
        QTest::addColumn<QByteArray>("quirks");
        QTest::addColumn<QString>("setting");
        QTest::newRow("Qualcomm") << QByteArray("qcom") << qText(qualcommLargeBuffers.setting());
        QTest::newRow("Intel") << QByteArray("gpu integrated platform=intel")
                               << qText(intelLargeBuffers.setting());
    }
    void aWallComesWithItsRemedy()
    {
        QFETCH(const QByteArray, quirks);
        QFETCH(const QString, setting);
        const auto pocl = onPocl(quirks + " max=16M wall=16M");
        Plan plan = planFor({"single"}, 40_MiB);
        VERIFY_HAS(toPlainText(summaryPage(measureRun(plan))), "--env " + setting);
        plan.variants = {{setting.toStdString()}};
        const QString tried = toPlainText(summaryPage(measureRun(plan)));
        VERIFY_HAS(tried, "from 16 MiB to at least 40 MiB");
        QVERIFY(!tried.contains("--env"));
    }

    void theCounterTellsWhereAKindLives()
    {
        const Plan plan =
            planFor({"single"}, 160_MiB, {MemoryKind::AllocHostPtr, MemoryKind::UseHostPtr});
        const Trial onCard = measureQuirk("gpu nvml global=1G", plan);
        QCOMPARE(placeOf(onCard, MemoryKind::AllocHostPtr), Place::Card);
        QCOMPARE(placeOf(onCard, MemoryKind::UseHostPtr), Place::CardAndHost);
        QCOMPARE(
            placeOf(measureQuirk("gpu nvml global=1G vram=1G", plan), MemoryKind::AllocHostPtr),
            Place::Host);
        QCOMPARE(placeOf(measureQuirk("gpu global=1G", plan), MemoryKind::AllocHostPtr),
                 Place::Unknown);
    }
};

QTEST_GUILESS_MAIN(CausesTest)
#include "tst_causes.moc"
