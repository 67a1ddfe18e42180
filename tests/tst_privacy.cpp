// A report names the device and its driver, and nobody else.
#include "control/files.h"
#include "control/identity.h"
#include "output/formats.h"
#include "output/picture.h"
#include "report/formats/markdown.h"
#include "report/overview.h"
#include "support/examples.h"
#include "support/support.h"
#include "text/options.h"

#include <QXmlStreamReader>

using namespace clmemlab;

class PrivacyTest : public QObject
{
    Q_OBJECT

private slots:
    void foldersGo_data()
    {
        QTest::addColumn<QString>("shown");
        for (const auto &[text, shown] :
             {std::pair{"/home/alice/driver/heap.c:12: out of memory",
                        ".../heap.c:12: out of memory"},
              {"-I/home/alice/client/inc -DX=1", "-I.../ -DX=1"},
              {"-I/srv/client -I/srv/other/inc", "-I.../ -I.../"},
              {"in ../client/src/a.cl:3", "in .../a.cl:3"},
              {"client/kernels/a.cl(3): error", ".../a.cl(3): error"},
              {"see client/a.cl.", "see .../a.cl."},
              {"under ~/client.", "under .../."},
              {"'/mnt/Big Client/run 2/libx.so.1' failed", "'.../libx.so.1' failed"},
              {"C:\\Users\\bob\\client\\a.dll", ".../a.dll"},
              {"/home/bob.smith", ".../"},
              {"12 GB/s on read/write, 2027/01/04, 1 / 2",
               "12 GB/s on read/write, 2027/01/04, 1 / 2"}})
            QTest::newRow(text) << shown;
    }

    void foldersGo() { QTEST(qText(anonymous({.note = QTest::currentDataTag()}).note), "shown"); }

    void theMakerIsLeftOutWhoeverExports()
    {
        Run run;
        {
            const ScopedEnvironment maker(Variables{{"USER", "alice"}});
            run = newRun({.variants = {{"X=-I/opt/client/inc", "Y=client/cache"}}},
                         "Alice's alice_2", *localMachine());
        }
        run.note = "carol ran it in /home/carol/client";
        run.trials = exampleRun().trials;
        run.trials[0].variant = run.plan.variants[0];
        run.trials[0].driverText = run.trials[0].attempts[3].outcome.driverText =
            "client/src/a.c:3";
        const ScopedEnvironment exporter(Variables{{"USER", "bob"}});
        const Folder folder;
        QVERIFY(saveRun(run, folder.path("a.svg")));
        for (const auto &[name, content] :
             reportOn(run, {}, qText(run.note)).files() + Files{{"a.svg", folder.read("a.svg")}})
            for (const char *secret : {"alice", "carol", "client", "/inc"})
                QVERIFY2(!content.toLower().contains(secret), qPrintable(name + ' ' + secret));
    }

    void thePlatformIsNamed()
    {
        Run run = exampleRun();
        Device &device = run.trials[0].device;
        device.name = "AMD EPYC 9R14 with a name that is much too long for a legend";
        device.platform = "Intel(R) OpenCL";
        device.loader = "ocl-icd 2.3.1";
        device.layers = {"libtrace.so"};
        const Folder folder;
        folder.write("a.json", toJson(run));
        VERIFY_HAS(summaryPage(run).source,
                   "(Intel(R) OpenCL), driver 1.0 · ocl-icd 2.3.1, with the layers libtrace.so");
        const QString compared =
            runProgram({"compare", folder.path("a.json"), "reference:pocl"}).out;
        VERIFY_HAS(compared, "legend (Intel(R) OpenCL) 2.");
        VERIFY_HAS(compared, "Platform Intel(R) OpenCL Portable");
    }

    void controlCharactersBreakNeitherTheSvgNorTheCommand()
    {
        Run run = exampleRun();
        Trial &trial = run.trials[0];
        trial.device.name = "Card\x01  \x1b[2J\n'one'";
        trial.variant = {"X=a\tb\n'é\\"};
        QXmlStreamReader svg(toSvg(summaryPage(run)));
        while (!svg.atEnd())
            svg.readNext();
        QVERIFY(!svg.hasError());

        const QString command = repeatCommand(run, trial);
        QCOMPARE(printable(command).remove('\n'), command);
        QProcess shell;
        shell.start("bash", {"-c", "clmemlab() { printf '%s|' \"$@\"; }; " + command});
        const QStringList given = waitForExit(shell).out.split('|');
        QCOMPARE(given.value(given.indexOf("--env") + 1), qText(trial.variant[0]));
        QCOMPARE(matchingTargets({{trial.device}, {exampleGpu()}}, given.value(2)).size(), 1U);
    }
};

QTEST_MAIN(PrivacyTest)
#include "tst_privacy.moc"
