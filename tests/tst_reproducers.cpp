#include "control/files.h"
#include "report/formats/reproducer/reproducer.h"

#include "experiments/edges.h"
#include "support/reproducers.h"
#include "support/scripted.h"
#include "support/support.h"

using namespace clmemlab;

namespace {

// As if a step had crashed, which saves making it do so.
Run crashedIn(const Device &device, const Replay &replay)
{
    const Attempt attempt{.subject = {"edges", MemoryKind::Buffer},
                          .outcome = {.status = Status::Crashed},
                          .finished = true,
                          .replay = replay};
    return {.trials = {{.device = device, .attempts = {attempt}}}};
}

Finished replayed(const Device &device, const Replay &replay, const QByteArray &quirks = {})
{
    const Folder folder;
    folder.write("r.c", reproducerOf(crashedIn(device, replay)).value().toUtf8());
    return compileAndRun(folder, quirks);
}

// Turns the first operation of a kind into one that does nothing.
bool dropFirst(Replay &replay, Action action)
{
    for (Loop &loop : replay.step)
        if (const auto found = std::ranges::find(loop.body, action, &Operation::action);
            found != loop.body.end()) {
            *found = {.action = Action::HostBlank, .range = {0_B, 1_B}};
            return true;
        }
    return false;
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
        row("max=16M wall=8M", "single", "clSVMAlloc gave NULL", MemoryKind::SvmFine);
        row("wall=8M then=abort", "single", "crashed with signal 6", MemoryKind::UseHostPtr);
        row("max=8M total=20M then=abort", "chunked", "crashed with signal 6", MemoryKind::Buffer);
        row("abort-on-release=16M", "chunked", "crashed with signal 6");
        row("max=16M wall=16M then=hang", "single", "did not return");
        row("flip=5000000", "single", "the byte at offset 5000000 is wrong");
        row("wrap=6M", "single", "the byte at offset 0 is wrong");
        row("skip=16M", "single", "the kernel did not run");
        row("flip=300000 flip-before=readSet", "bandwidth", "the result is wrong");
        row("flip=100 flip-before=transform", "transfer", "the result is wrong");
        row("broken=write how=crash from=1M", "transfer", "crashed with signal 11");
        row("wall=1M then=abort", "latency", "crashed with signal 6");
        row("max=16M wall=1M", "paging", "gave -4");
        row("max=8M total=20M late", "chunked", "gave -4, after creating had succeeded");
        row("max=8M total=20M", "chunked", "gave -4");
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

    // Each replay works, and no longer does without the very call that it is about.
    void everyCallOfEdgesIsMade()
    {
        const QMap<QString, Action> calls{
            {"work_items", Action::Launch}, {"create", Action::Fill},
            {"addressing", Action::Fill},   {"read", Action::Read},
            {"write", Action::Write},       {"fill", Action::FillRepeating},
            {"copy", Action::Copy},         {"map", Action::HostFill},
            {"sub_buffer", Action::Invert}};
        for (const MemoryKind kind : {MemoryKind::Buffer, MemoryKind::SvmCoarse}) {
            const auto work = [kind](Lab &lab) {
                lab.begin(catalogue::Edges::name, kind);
                tryEdges(lab, kind, std::array{1_MiB});
            };
            const Performance edges = perform(planFor({}, 8_MiB, {kind}), {.work = work});
            for (std::size_t index = 0; index < (isSvm(kind) ? 8U : 9U); ++index) {
                const Action action = calls.value(qText(edges.trial.samples.at(index).metric));
                Replay replay = edges.replays.at(index);
                const Finished whole = replayed(edges.trial.device, replay);
                QVERIFY2(whole.status == 0 && whole.out.contains("all data was intact"),
                         qPrintable(whole.out));
                QVERIFY(dropFirst(replay, action));
                const Finished without = replayed(edges.trial.device, replay);
                QVERIFY2(without.status == 1 && without.out.contains("is wrong"),
                         edges.trial.samples.at(index).metric.c_str());
            }
        }
    }

    void theStepsOfEveryExperimentReplayAndStayShort_data()
    {
        QTest::addColumn<QByteArray>("name");
        for (const char *name : {"single", "chunked", "calls", "bandwidth", "transfer", "latency",
                                 "paging", "sharing", "chunk-cost"})
            QTest::newRow(name) << QByteArray(name);
    }

    void theStepsOfEveryExperimentReplayAndStayShort()
    {
        QFETCH(const QByteArray, name);
        constexpr qsizetype longestOnGitHub = 65536;
        const Performance done =
            perform(planFor({name.toStdString()}, 4_MiB, {MemoryKind::SvmCoarse}));
        QVERIFY(!done.replays.empty());
        const std::size_t stride =
            qEnvironmentVariableIsSet("EVERY_STEP") ? 1 : done.replays.size() / 4 + 1;
        for (std::size_t index = 0; index < done.replays.size(); ++index) {
            QVERIFY(reproducerOf(crashedIn(done.trial.device, done.replays[index])).value().size()
                    < longestOnGitHub / 2);
            if (index % stride != (done.replays.size() - 1) % stride)
                continue;
            const Finished again = replayed(done.trial.device, done.replays[index]);
            QVERIFY2(again.status == 0 && again.out.contains("all data was intact"),
                     qPrintable(QString::number(index) + again.out));
        }
    }

    void aCrashThatHasBecomeARefusalIsGone()
    {
        const auto pocl = onPocl("max=8M total=20M then=abort");
        const Folder folder;
        folder.write("r.c",
                     reproducerOf(measureRun(planFor({"chunked"}, 32_MiB))).value().toUtf8());
        QCOMPARE(compileAndRun(folder, "max=8M total=20M").status, 0);
    }

    void operationsThatNoWorkerRecordsGiveNone()
    {
        for (const Operation &operation :
             {Operation{.action = Action::HostRamp}, Operation{.region = 100'000'000},
              Operation{.action = Action::Launch, .launch = KernelCall{.file = "x); abort("}}})
            QVERIFY(!reproducerOf(crashedIn({}, {.step = {{.body = {operation}}}})));
        QVERIFY(!reproducerOf(crashedIn({}, {})));
    }

    void whatCannotBeSetUpExitsWith125()
    {
        const Performance done = perform(planFor({"latency"}, 4_MiB));
        QCOMPARE(replayed(done.trial.device, done.replays.back(), "no-context").status, 125);
        QCOMPARE(replayed(done.trial.device, done.replays.back(), "wall=1").status, 125);
    }

    void bytesThatOnlyTheHostSeesWrongAreAFault()
    {
        const auto pocl = onPocl("read-flips");
        const Folder folder;
        folder.write("r.c", reproducerOf(measureRun(planFor({"single"}, 8_MiB))).value().toUtf8());
        const Finished faulty = compileAndRun(folder, "read-flips");
        QCOMPARE(faulty.status, 1);
        VERIFY_HAS(faulty.out, "as the host sees it");
        QCOMPARE(compileAndRun(folder, "").status, 0);
    }

    void aRunOfFormat1HasOneFromItsSizes()
    {
        const auto pocl = onPocl("max=8M total=20M then=abort");
        Run run = measureRun(planFor({"chunked"}, 32_MiB));
        for (Attempt &attempt : run.trials.front().attempts)
            attempt.replay.reset();
        const Folder folder;
        folder.write("r.c", reproducerOf(run).value().toUtf8());
        QCOMPARE(compileAndRun(folder, "max=8M total=20M then=abort").status, 1);
        QCOMPARE(compileAndRun(folder, "").status, 0);
    }

    void aDriversNameStaysAString()
    {
        const std::string name = "a\"); abort(); /* ?\?/ @TOTAL@ %s\\\n//if x";
        const Folder folder;
        folder.write(
            "r.c",
            reproducerOf(crashedIn({.name = name},
                                   {.step = {{.body = {{.action = Action::Create, .region = 1}}}}}))
                .value()
                .toUtf8());
        const Finished missing = compileAndRun(folder, "");
        QCOMPARE(missing.status, 125);
        QVERIFY(missing.out.contains(qText(name)));
    }

    void otherFindingsGiveTheCommand()
    {
        const auto pocl = onPocl("clock-times=42 name=It's");
        QVERIFY(reproducerOf(measureRun(planFor({"bandwidth"}, 1_MiB)))
                    .error()
                    .endsWith("clmemlab run --device 'It'\\''s (PoCL)' --experiment bandwidth "
                              "--memory buffer --budget 1048576"));
        QVERIFY(
            reproducerOf(measureRun(planFor({"single"}, 1_MiB))).error().contains("no finding"));
    }
};

QTEST_GUILESS_MAIN(ReproducersTest)
#include "tst_reproducers.moc"
