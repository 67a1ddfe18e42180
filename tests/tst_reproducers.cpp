#include "report/files.h"
#include "share/reproducer.h"
#include "support/examples.h"
#include "support/support.h"

using namespace clmemlab;

namespace {

Finished compileAndRun(const Folder &folder, const QByteArray &quirks)
{
    QProcess process;
    if (!QFile::exists(folder.path("r"))) {
        process.start("cc", {"-std=c11", "-Wall", "-Wextra", "-Werror", folder.path("r.c"),
                             "-lOpenCL", "-o", folder.path("r")});
        if (const Finished built = waitForExit(process); built.status != 0)
            return {-1, built.err};
    }
    const auto pocl = onPocl(quirks);
    process.start(folder.path("r"), {});
    return waitForExit(process);
}

// As if this call had crashed at a small size, which saves finding that out.
Run crashedAtAnEdge(const Device &device, MemoryKind kind, const char *call)
{
    const Attempt attempt{.subject = {"edges", kind},
                          .step = {call + std::string(" at"), 1_MiB},
                          .outcome = {.status = Status::Crashed},
                          .finished = true};
    return {.trials = {{.device = device, .attempts = {attempt}}}};
}

} // namespace

class ReproducersTest : public QObject
{
    Q_OBJECT

private slots:
    void eachFailsUnderItsQuirkAndPassesWithout_data()
    {
        QTest::addColumn<QByteArray>("quirks");
        QTest::addColumn<QByteArray>("experiment");
        QTest::addColumn<int>("kind");
        QTest::addColumn<QString>("actual");
        const auto row = [](const char *quirks, const char *experiment, const char *actual,
                            MemoryKind kind = MemoryKind::Buffer) {
            QTest::newRow(quirks) << QByteArray(quirks) << QByteArray(experiment)
                                  << static_cast<int>(kind) << actual;
        };
        row("max=16M wall=8M late", "single", "gave -4, after creating had succeeded");
        row("max=8M wall=8M late", "single", "gave -4, after creating had succeeded",
            MemoryKind::AllocHostPtr);
        row("max=16M wall=8M", "single", "the allocation gave NULL", MemoryKind::SvmFine);
        row("wall=8M then=abort", "single", "crashed with signal 6", MemoryKind::UseHostPtr);
        row("max=8M total=20M then=abort", "chunked", "crashed with signal 6", MemoryKind::Buffer);
        row("abort-on-release=16M", "chunked", "crashed with signal 6");
        row("max=16M wall=16M then=hang", "single", "did not return");
        row("flip=5000000", "single", "the byte at offset 5000000 is wrong");
        row("wrap=6M", "single", "the byte at offset 0 is wrong");
        row("skip=16M", "single", "the kernel did not run");
    }
    void eachFailsUnderItsQuirkAndPassesWithout()
    {
        QFETCH(const QByteArray, quirks);
        QFETCH(const QByteArray, experiment);
        QFETCH(const int, kind);
        QFETCH(const QString, actual);
        const auto pocl = onPocl(quirks);
        Plan plan = planFor({experiment.toStdString()}, 32_MiB, {static_cast<MemoryKind>(kind)});
        plan.timeout = quirks.contains("hang") ? 2 : 30;
        const Folder folder;
        folder.write("r.c", reproducerOf(measureRun(plan)).value().toUtf8());
        const Finished faulty = compileAndRun(folder, quirks);
        QVERIFY2(faulty.status == 1 && faulty.out.contains("expected: ")
                     && faulty.out.section("actual:", 1).contains(actual),
                 qPrintable(faulty.out));
        QCOMPARE(compileAndRun(folder, "").status, 0);
    }

    void aboveReportedIsDemonstrated()
    {
        const auto pocl = onPocl("max=8M");
        const Folder folder;
        folder.write("r.c", reproducerOf(measureRun(planFor({"single"}, 32_MiB))).value().toUtf8());
        QCOMPARE(compileAndRun(folder, "max=8M").status, 0);
        QCOMPARE(compileAndRun(folder, "max=8M wall=8M").status, 1);
    }

    void everyCallOfEdgesIsMade()
    {
        const auto pocl = onPocl();
        const Device device = takeInventory().targets.at(0).device;
        const QMap<QString, QByteArray> quirks{{"write", "write-aborts-from=1M"},
                                               {"fill", "fill-hangs-from=1M"},
                                               {"work_items", "items-refused-from=1M"}};
        for (const MemoryKind kind : {MemoryKind::Buffer, MemoryKind::SvmCoarse}) {
            for (const char *call : {"write", "fill", "copy", "map",
                                     isSvm(kind) ? "read" : "sub_buffer", "work_items"}) {
                Run run = crashedAtAnEdge(device, kind, call);
                run.plan.timeout = 1;
                const Folder folder;
                folder.write("r.c", reproducerOf(run).value().toUtf8());
                const Finished healthy = compileAndRun(folder, "");
                QVERIFY2(healthy.status == 0 && healthy.out.contains("found intact"),
                         qPrintable(call + healthy.out));
                QVERIFY(isSvm(kind) || !quirks.contains(call)
                        || !compileAndRun(folder, quirks[call]).out.contains("found intact"));
            }
        }
    }

    void aDriversNameStaysAString()
    {
        const std::string name = "a\"); abort(); /* ?\?/ @TOTAL@ %s\\\n//if x";
        const Folder folder;
        folder.write("r.c",
                     reproducerOf(crashedAtAnEdge({.name = name}, MemoryKind::Buffer, "create"))
                         .value()
                         .toUtf8());
        const Finished missing = compileAndRun(folder, "");
        QCOMPARE(missing.status, 125);
        QVERIFY(missing.out.contains(qText(name)));
    }

    void otherFindingsGiveTheCommand()
    {
        const auto pocl = onPocl("leak name=It's");
        QVERIFY(
            reproducerOf(measureRun(planFor({"single"}, 160_MiB)))
                .error()
                .endsWith("clmemlab run --device 'It'\\''s (PoCL)' --experiment single --memory "
                          "buffer --budget 167772160"));
        QVERIFY(
            reproducerOf(measureRun(planFor({"single"}, 1_MiB))).error().contains("no finding"));
    }
};

QTEST_GUILESS_MAIN(ReproducersTest)
#include "tst_reproducers.moc"
