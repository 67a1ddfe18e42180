#include "control/files.h"
#include "control/library/library.h"
#include "control/library/load.h"
#include "model/runfile.h"
#include "pages/dialogs.h"
#include "support/examples.h"
#include "support/gui.h"
#include "support/support.h"
#include "window/mainwindow.h"
#include "window/runlist.h"

#include <QAbstractItemModelTester>
#include <QDropEvent>
#include <QInputDialog>
#include <QMimeData>
#include <QPlainTextEdit>

#include <csignal>

using namespace clmemlab;

namespace {

// Returns once `single` has its answer, and `chunked` hangs.
void startHangingRun(QProcess &process)
{
    process.start(programPath(), {"run", "--memory", "buffer", "--budget", "64M"});
    const auto hangs = [] {
        const QDir folder(libraryFolder());
        const auto run = loadRun(folder.filePath(folder.entryList({"*.journal"}).value(0)));
        const Attempt *open = run ? openAttempt(run->trials.back()) : nullptr;
        return open && open->step.size == 64_MiB && open->subject.experiment == "chunked"
               && !open->calls.empty();
    };
    QTRY_VERIFY_WITH_TIMEOUT(hangs(), 60'000);
}

QModelIndex rowWith(const RunList &list, const QString &text)
{
    return list.model()
        ->match(list.model()->index(0, 0), Qt::DisplayRole, text, 1, Qt::MatchContains)
        .value(0);
}

void clickRow(RunList &list, const QString &text, Qt::KeyboardModifiers modifiers = {})
{
    QTRY_VERIFY(rowWith(list, text).isValid());
    QTest::mouseClick(list.viewport(), Qt::LeftButton, modifiers,
                      list.visualRect(rowWith(list, text)).center());
}

} // namespace

class LibraryTest : public QObject
{
    Q_OBJECT

    std::optional<FreshHome> m_home;

private slots:
    void init() { m_home.emplace(); }

    void aKilledRunOpensWithWhatWasUnderWay()
    {
        const auto pocl = onPocl("max=32M hang-on-second=32M");
        QProcess process;
        startHangingRun(process);
        QCOMPARE(recoverJournals().paths, QStringList()); // a live run's journal is left alone
        process.kill();
        process.waitForFinished();
        MainWindow window;
        window.show();
        TRY_SHOWS(window, "Under way was chunked buffer: probe 64 MiB, in clCreateBuffer");
        TRY_SHOWS(window, "One buffer holds at least 64 MiB");
        QCOMPARE(libraryPaths().size(), 1);
    }

    void aJournalThatIsTornAnywhereOpens()
    {
        const Folder folder;
        Journal journal(folder.path("a.journal"), exampleRun());
        const qsizetype start = folder.read("a.journal").size();
        journal.append(JobDone{});
        journal.append(JobDone{});
        const QByteArray whole = folder.read("a.journal");
        for (qsizetype size = start; size <= whole.size(); ++size)
            QCOMPARE(readJournal(whole.left(size).toStdString()).value().trials.at(0).jobsDone,
                     static_cast<std::size_t>(1 + 2 * (size - start) / (whole.size() - start)));
        QVERIFY(readJournal((whole + QByteArray(4096, 0)).toStdString()));
    }

    void aSecondRunOnABusyDeviceIsWarnedOf()
    {
        const auto pocl = onPocl("max=32M hang-on-second=32M");
        QProcess process;
        startHangingRun(process);
        QVERIFY(runProgram({"run", "--budget", "1M", "--experiment", "single"})
                    .err.contains("Another run is using"));
        MainWindow window;
        window.show();
        click(window, "Run");
        TRY_SHOWS(window, "Another run is using this device");
        click(window, "No");
        process.terminate();
        process.waitForFinished();
        QCOMPARE(libraryPaths().size(), 2);
    }

    void runsAreRenamedAnnotatedComparedAndTrashed()
    {
        const auto pocl = onPocl();
        QDir().mkpath(libraryFolder());
        const QString path = storeInLibrary(exampleRun()).value();
        MainWindow window;
        window.show();
        auto *list = visible<RunList>(window);
        const QAbstractItemModelTester tester(list->model());
        clickRow(*list, "Example GPU");
        TRY_SHOWS(window, "Buffers over 2 GiB fail");
        press(window, QKeySequence("Ctrl+Shift+N"));
        type(visible<QLineEdit>(*visible<QInputDialog>(window)), "before");
        click(window, "OK");
        press(window, QKeySequence("Ctrl+Shift+A"));
        QTest::keyClicks(visible<QPlainTextEdit>(window), "<i>hot</i> day");
        click(window, "OK");
        TRY_SHOWS(window, "<i>hot</i> day");
        QCOMPARE(loadRun(path).value().label, "before");

        clickRow(*list, "H100", Qt::ControlModifier);
        openTab(window, "Compare");
        TRY_SHOWS(window, "1. before, Example GPU: Data is silently corrupted");
        press(window, QKeySequence("Ctrl+Shift+C"));
        QCOMPARE(QApplication::clipboard()->image().width(), 1600);

        clickRow(*list, "before");
        TRY_SHOWS(window, "Pick two or more");
        press(window, {});
        list->setFocus();
        QTest::keyClick(list, Qt::Key_Delete);
        QTRY_VERIFY(!rowWith(*list, "before").isValid());
        QVERIFY(!QFile::exists(path));
    }

    void droppedFilesOpenAndABugReportHidesTheUser()
    {
        const auto pocl = onPocl();
        const ScopedEnvironment user(Variables{{"USER", "alice"}});
        const Folder folder;
        Run run = exampleRun();
        run.label = "by alice";
        run.trials[0].variant = {"LD_PRELOAD=/home/alice/x.so"};
        run.trials[0].device.pciAddress = "0000:17:00.0";
        folder.write("a.json", toJson(run));
        MainWindow window;
        window.show();
        QMimeData files;
        files.setUrls({QUrl::fromLocalFile(folder.path("none.json")),
                       QUrl::fromLocalFile(folder.path("a.json"))});
        QDragEnterEvent enter({400, 300}, Qt::CopyAction, &files, {}, {});
        QDropEvent drop({400, 300}, Qt::CopyAction, &files, {}, {});
        QApplication::sendEvent(&window, &enter);
        QApplication::sendEvent(&window, &drop);
        TRY_SHOWS(window, "none.json: No such file");
        click(window, "OK");
        TRY_SHOWS(window, "Buffers over 2 GiB fail");

        press(window, QKeySequence("Ctrl+B"));
        openTab(window, "Text");
        QVERIFY(
            named<QPlainTextEdit>(window, "report.md")->toPlainText().contains("**Expected:**"));
        click(window, "Save the .zip…");
        chooseFile(window, folder.path("report"));
        QTRY_VERIFY(QFile::exists(folder.path("report.zip")));
        QProcess unzip;
        unzip.setWorkingDirectory(folder.path());
        unzip.start("cmake", {"-E", "tar", "xf", "report.zip"});
        QCOMPARE(waitForExit(unzip).status, 0);
        for (const char *name :
             {"report.md", "reproducer.c", "results.csv", "run.json", "summary.png", "summary.pdf"})
            QVERIFY2(!folder.read(name).isEmpty() && !folder.read(name).contains("alice")
                         && !folder.read(name).contains("0000:17"),
                     name);
    }
};

QTEST_MAIN(LibraryTest)
#include "tst_library.moc"
