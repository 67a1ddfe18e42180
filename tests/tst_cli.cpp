#include "control/files.h"
#include "control/library/load.h"
#include "support/support.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <csignal>

using namespace clmemlab;

namespace {

// Returns once `single` has its answer.
void startStuckRun(QProcess &process, const QStringList &more = {})
{
    process.start(programPath(),
                  words("run --memory buffer --experiment single,chunked --budget 64M") + more);
    process.setReadChannel(QProcess::StandardError);
    QTRY_VERIFY_WITH_TIMEOUT(process.peek(4096).contains("single buffer"), 60'000);
}

// `single` passes; `chunked` hangs at its second piece.
constexpr const char *hangsInChunked = "max=32M hang-on-second=32M";

} // namespace

class CliTest : public QObject
{
    Q_OBJECT

    std::optional<FreshHome> m_home;

private slots:
    void init() { m_home.emplace(); }

    void devicesAreListed()
    {
        const auto pocl = onPocl("name=Sample global=8G max=2G");
        QVERIFY(runProgram({"devices"})
                    .out.contains(
                        QRegularExpression("0 +Sample +CPU +8 GiB +2 GiB +25.0 % +coarse, fine")));
        const auto device =
            QJsonDocument::fromJson(runProgram({"devices", "--json"}).out.toUtf8())["devices"][0]
                .toObject();
        QCOMPARE(device["reported_max_bytes"].toInteger(), qint64{1} << 31U);
    }

    void aRunWritesEveryFormatWithoutADisplay()
    {
        const auto pocl = onPocl();
        const ScopedEnvironment headless({{"QT_QPA_PLATFORM", ""},
                                          {"DISPLAY", ""},
                                          {"WAYLAND_DISPLAY", ""},
                                          {"LC_ALL", "de_DE.UTF-8"}});
        const Folder folder;
        QStringList arguments = words("run --budget 1.5M --label mine");
        for (const char *name : {"a.json", "a.csv", "a.png", "a.svg", "a.PDF"})
            arguments << "-o" << folder.path(name);
        const Finished run = runProgram(arguments);
        QCOMPARE(run.status, 0);
        QVERIFY(run.err.contains("(1572864 B)"));
        QVERIFY(run.out.contains("This run is on the CPU"));
        QVERIFY(run.out.contains("One buffer holds at least 1.5 MiB"));
        QVERIFY(
            folder.read("a.csv").contains(",single,buffer,verified_bytes,,,,1572864,,,B,budget,"));
        QVERIFY(folder.read("a.png").startsWith("\x89PNG")
                && folder.read("a.PDF").startsWith("%PDF"));
        QVERIFY(folder.read("a.svg").contains("Largest single allocation"));
        QVERIFY(!folder.read("a.json").contains(folder.path().toUtf8()));

        QCOMPARE(runProgram({"export", folder.path("a.json"), "-o", folder.path("b.csv"), "-o",
                             folder.path("b.json")})
                     .status,
                 0);
        QCOMPARE(folder.read("b.csv"), folder.read("a.csv"));
        QCOMPARE(folder.read("b.json"), folder.read("a.json"));
    }

    void exitStatus_data()
    {
        QTest::addColumn<QString>("line");
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("says");
        const QString run = "run --experiment single --memory buffer --budget 32M ";
        QTest::newRow("a fault alone") << run << 0 << "Fault: Buffers over";
        QTest::newRow("fail on a fault")
            << run + "--device 0 --fail-on fault" << 3 << "Fault: Buffers over";
        QTest::newRow("fail on another")
            << run + "--device pocl --fail-on crash,hang" << 0 << "Fault";
        QTest::newRow("fail on needs a device") << run + "--fail-on fault" << 2 << "--device";
        QTest::newRow("empty device") << run + "--device \" \" --fail-on fault" << 2 << "empty";
        QTest::newRow("missing device") << run + "--device radeon" << 1 << "No device matches";
        QTest::newRow("missing device to bisect")
            << run + "--device radeon --fail-on fault" << 125 << "No device matches";
        QTest::newRow("nothing to check")
            << "run --device 0 --memory svm-system --fail-on fault" << 125 << "unsupported";
        QTest::newRow("not looked for") << run + "--device 0 --fail-on spill" << 125 << "Fault";
        QTest::newRow("a budget under the reported maximum")
            << "run --device 0 --memory buffer --budget 4M --fail-on below-reported" << 125
            << "could not have shown";
        QTest::newRow("at least has looked for faults")
            << "run --device 0 --experiment single --budget 4M --fail-on fault" << 0
            << "at least 4 MiB";
        QTest::newRow("no limit, so no late failure")
            << "run --device 0 --experiment single --budget 4M --fail-on "
               "late-failure,above-reported"
            << 125 << "could not have shown";
        QTest::newRow("too little held to spill")
            << "run --device 0 --experiment paging --memory buffer --budget 4M --fail-on spill"
            << 125 << "could not have shown";
        QTest::newRow("a variant without the device")
            << "run --device 0 --experiment single --budget 4M --fail-on fault --env "
               "POCL_DEVICES=none"
            << 125 << "not measured to the end";
        const QString fit = "fit --device 0 --memory buffer --budget 32M --fail-on does-not-fit ";
        QTest::newRow("it fits") << fit + "4M" << 0 << "fits in one piece";
        QTest::newRow("it does not fit")
            << fit + "24M --env QUIRKS=total=20M" << 3 << "does not fit";
        QTest::newRow("its fit was not tested") << fit + "64M" << 125 << "was not tested";
        QTest::newRow("only fit can not fit")
            << run + "--device 0 --fail-on does-not-fit" << 2 << "not one of";
        QTest::newRow("bad size") << "run --budget 4X" << 2 << "“4X” is not a size";
        QTest::newRow("size without a unit") << "run --budget 4" << 2 << "unit missing";
        QTest::newRow("bad kind") << "run --memory texture" << 2 << "use-host-ptr";
        QTest::newRow("bad timeout") << "run --timeout nan" << 2 << "seconds";
        QTest::newRow("bad extension") << "run -o a.xls" << 2 << ".csv";
        QTest::newRow("bad command") << "runn" << 2 << "neither a command nor a file";
        QTest::newRow("unwritable") << "run -o /no/such/folder/a.csv" << 1 << "Cannot write";
        QTest::newRow("help") << "run --help" << 0 << "--budget SIZE";
    }

    void exitStatus()
    {
        const auto pocl = onPocl("max=16M wall=8M");
        QFETCH(const QString, line);
        QFETCH(const QString, says);
        const Finished run = runProgram(words(line));
        QTEST(run.status, "status");
        QVERIFY2((run.out + run.err).contains(says), qPrintable(run.out + run.err));
    }

    void interruptWritesPartialResults()
    {
        const auto pocl = onPocl(hangsInChunked);
        const Folder folder;
        QProcess process;
        startStuckRun(process, {"-o", folder.path("a.json")});
        kill(static_cast<pid_t>(process.processId()), SIGINT);
        const Finished run = waitForExit(process);
        QCOMPARE(run.status, 130);
        QVERIFY(run.out.contains("partial"));
        QCOMPARE(sizeIn(limitIn(loadRun(folder.path("a.json")).value().trials.at(0), "single")),
                 64_MiB);
    }

    void killingTheProgramLeavesNothingBehind()
    {
        const auto pocl = onPocl(hangsInChunked);
        const Folder temporary;
        const ScopedEnvironment elsewhere({{"TMPDIR", temporary.path().toUtf8()}});
        QProcess process;
        startStuckRun(process);
        const qint64 worker = workersOf(process.processId()).at(0);
        kill(static_cast<pid_t>(worker), SIGSTOP);
        process.kill();
        process.waitForFinished();
        QTRY_VERIFY(!isAlive(worker));
        QCOMPARE(temporary.names(), QStringList());
    }

    void anAddressSpaceLimitIsABudget()
    {
        SKIP_UNDER_A_SANITIZER();
        const auto pocl = onPocl();
        const ScopedEnvironment fewThreads({{"POCL_MAX_PTHREAD_COUNT", "2"}});
        const Finished run =
            runProgram(words("run --device 0 --fail-on fault --experiment single --memory buffer"),
                       words("prlimit --as=2000000000"));
        QCOMPARE(run.status, 0);
        QVERIFY2(
            run.out.contains(QRegularExpression(R"(One buffer holds at least \d{3}\b[.\d]* MiB)")),
            qPrintable(run.out));
    }

    void lostOutputIsAFailure()
    {
        const auto pocl = onPocl();
        QProcess process;
        process.setStandardOutputFile("/dev/full");
        process.start(programPath(), {"devices"});
        QCOMPARE(waitForExit(process).status, 1);
    }

    void aPauseIsNotAHang_data()
    {
        QTest::addColumn<bool>("withProgram");
        QTest::newRow("of both") << true;
        QTest::newRow("of the worker") << false;
    }

    void aPauseIsNotAHang()
    {
        QFETCH(const bool, withProgram);
        const auto pocl = onPocl("crawl=100M");
        QProcess process;
        process.start(programPath(),
                      words("run --device 0 --memory buffer --experiment single,chunked "
                            "--budget 128M --timeout 3 --fail-on hang"));
        process.setReadChannel(QProcess::StandardError);
        QTRY_VERIFY_WITH_TIMEOUT(process.peek(4096).contains("single buffer"), 60'000);
        QList<qint64> paused = workersOf(process.processId());
        QCOMPARE(paused.size(), 1);
        if (withProgram)
            paused.prepend(process.processId());
        // The program wakes first, and finds the worker silent.
        for (const int signal : {SIGSTOP, SIGCONT}) {
            for (const qint64 id : std::as_const(paused)) {
                kill(static_cast<pid_t>(id), signal);
                QTest::qWait(300);
            }
            QTest::qWait(signal == SIGSTOP ? 3500 : 0);
        }
        const Finished run = waitForExit(process);
        QCOMPARE(run.status, 0);
        VERIFY_HAS(run.out, "at least 128 MiB can be held");
    }
};

QTEST_GUILESS_MAIN(CliTest)
#include "tst_cli.moc"
