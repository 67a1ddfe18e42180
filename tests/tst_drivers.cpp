// The same experiments on other drivers. One that is not installed is named and skipped.
#include "support/support.h"

using namespace clmemlab;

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
        const QByteArray prefix = qgetenv(variable);
        if (prefix.isEmpty())
            QSKIP(variable + " is not set");
        const ScopedEnvironment driver({{"OCL_ICD_VENDORS", prefix + "/etc/OpenCL/vendors"},
                                        {"LD_LIBRARY_PATH", prefix + "/lib"}});
        const Trial trial =
            measure(planFor({"single", "chunked"}, 100_MiB + 3_B, allOf<MemoryKind>()));
        QCOMPARE(trial.samples.size(), 12U);
        for (const Sample &limit : trial.samples)
            QCOMPARE(sizeIn(limit), 100_MiB + 3_B);
        QCOMPARE(findingNames(trial), "");
    }

    void oclgrindFindsNoFaultInTheKernels()
    {
        const QString library = "/usr/lib/oclgrind/liboclgrind-rt-icd.so";
        if (!QFile::exists(library))
            QSKIP("Oclgrind is not installed");
        const ScopedEnvironment driver(
            {{"OCL_ICD_VENDORS", library.toUtf8()}, {"OCLGRIND_DATA_RACES", "1"}});
        const Trial trial = measure(planFor({"single", "chunked"}, 600_KiB + 3_B));
        QCOMPARE(sizeIn(limitIn(trial, "single")), 600_KiB + 3_B);
        QCOMPARE(sizeIn(limitIn(trial, "chunked")), 600_KiB + 3_B);
        QCOMPARE(trial.driverText, "");
    }
};

QTEST_GUILESS_MAIN(DriversTest)
#include "tst_drivers.moc"
