// The same experiments on other drivers. One that is not installed is named and skipped.
#include "input/options.h"
#include "report/outcomes.h"
#include "support/support.h"

using namespace clmemlab;

namespace {

ScopedEnvironment onCondaDriver(const QByteArray &variable)
{
    const QByteArray prefix = qgetenv(variable);
    return ScopedEnvironment({{"OCL_ICD_VENDORS", prefix + "/etc/OpenCL/vendors"},
                              {"LD_LIBRARY_PATH", prefix + "/lib"}});
}

} // namespace

class DriversTest : public QObject
{
    Q_OBJECT

private slots:
    void condaDriversVerifyEveryKind_data()
    {
        QTest::addColumn<QByteArray>("variable");
        QTest::newRow("PoCL 7") << QByteArray("CLMEMLAB_POCL7_PREFIX");
        QTest::newRow("Intel CPU") << QByteArray("CLMEMLAB_INTEL_PREFIX");
    }

    void condaDriversVerifyEveryKind()
    {
        QFETCH(const QByteArray, variable);
        if (qEnvironmentVariableIsEmpty(variable))
            QSKIP(variable + " is not set");
        const auto driver = onCondaDriver(variable);
        const Trial trial =
            measure(planFor({"single", "chunked"}, 100_MiB + 3_B, allOf<MemoryKind>()));
        QCOMPARE(trial.samples.size(), 12U);
        for (const Sample &limit : trial.samples)
            QCOMPARE(sizeIn(limit), 100_MiB + 3_B);
        QCOMPARE(findingNames(trial), "");
    }

    void condaDriversRunEveryExperiment_data() { condaDriversVerifyEveryKind_data(); }

    void condaDriversRunEveryExperiment()
    {
        QFETCH(const QByteArray, variable);
        if (qEnvironmentVariableIsEmpty(variable))
            QSKIP(variable + " is not set");
        const auto driver = onCondaDriver(variable);
        const Trial trial = measure(planFor(parseExperiments("all").value(), 32_MiB,
                                            {MemoryKind::UseHostPtr, MemoryKind::SvmSystem}));
        QCOMPARE(trial.jobsDone, parseExperiments("all")->size() * 2);
        for (const Attempt &attempt : trial.attempts)
            QVERIFY2(attempt.outcome.ok(),
                     qPrintable(subjectText(attempt.subject) + ' ' + attemptText(attempt)));
    }

    void oclgrindFindsNoFaultInTheKernels()
    {
        const QString library = "/usr/lib/oclgrind/liboclgrind-rt-icd.so";
        if (!QFile::exists(library))
            QSKIP("Oclgrind is not installed");
        const ScopedEnvironment driver(
            {{"OCL_ICD_VENDORS", library.toUtf8()}, {"OCLGRIND_DATA_RACES", "1"}});
        const Trial trial = measure(planFor(parseExperiments("all").value(), 600_KiB + 3_B));
        QCOMPARE(sizeIn(limitIn(trial, "single")), 600_KiB + 3_B);
        QCOMPARE(sizeIn(limitIn(trial, "chunked")), 600_KiB + 3_B);
        QCOMPARE(trial.jobsDone, parseExperiments("all")->size());
        QCOMPARE(trial.driverText, "");
    }
};

QTEST_GUILESS_MAIN(DriversTest)
#include "tst_drivers.moc"
