// The same experiments on other drivers. One that is not installed is named and skipped.
#include "support/support.h"
#include "text/options.h"
#include "text/outcomes.h"

using namespace clmemlab;

class DriversTest : public QObject
{
    Q_OBJECT

private slots:
    void condaDriversVerifyEveryKind_data() { addDriverRows(false); }

    void condaDriversVerifyEveryKind()
    {
        USE_DRIVER_OF_ROW();
        const Trial trial =
            measure(planFor({"single", "chunked"}, 100_MiB + 3_B, allOf<MemoryKind>()));
        QCOMPARE(trial.samples.size(), 12U);
        for (const Sample &limit : trial.samples)
            QCOMPARE(sizeIn(limit), 100_MiB + 3_B);
        QCOMPARE(findingNames(trial), "");
    }

    void condaDriversRunEveryExperiment_data() { addDriverRows(false); }

    void condaDriversRunEveryExperiment()
    {
        USE_DRIVER_OF_ROW();
        const Trial trial = measure(planFor(parseExperiments("all").value(), 32_MiB,
                                            {MemoryKind::UseHostPtr, MemoryKind::SvmSystem}));
        QCOMPARE(trial.jobsDone, parseExperiments("all")->size() * 2);
        // PoCL 7.1 really does crash in this one call, as a program in plain C confirms.
        const auto isKnownFault = [&](const Attempt &attempt) {
            return familyOf(trial.device) == DriverFamily::Pocl
                   && attempt.subject.kind == MemoryKind::SvmSystem
                   && attempt.outcome.failedUse() == Use::Fill;
        };
        for (const Attempt &attempt : trial.attempts)
            QVERIFY2(
                attempt.outcome.ok() || attempt.outcome.reason == Reason::NotForKind
                    || isKnownFault(attempt),
                qPrintable(subjectText(attempt.subject) + ' ' + attemptText(attempt).onScreen()));
    }

    void oclgrindFindsNoFaultInTheKernels()
    {
        const auto driver = onOclgrind();
        const Trial trial = measure(planFor(parseExperiments("all").value(), 600_KiB + 3_B));
        QCOMPARE(sizeIn(limitIn(trial, "single")), 600_KiB + 3_B);
        QCOMPARE(sizeIn(limitIn(trial, "chunked")), 600_KiB + 3_B);
        QCOMPARE(trial.jobsDone, parseExperiments("all")->size());
        QCOMPARE(trial.driverText, "");
    }
};

QTEST_GUILESS_MAIN(DriversTest)
#include "tst_drivers.moc"
