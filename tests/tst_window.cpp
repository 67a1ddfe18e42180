#include "control/files.h"
#include "control/library/library.h"
#include "control/library/load.h"
#include "pages/tableview.h"
#include "plots/canvas.h"
#include "support/examples.h"
#include "support/gui.h"
#include "support/support.h"
#include "text/names.h"
#include "window/mainwindow.h"

#include <QClipboard>
#include <QComboBox>
#include <QListWidget>
#include <QMessageBox>
#include <QProgressBar>
#include <QToolTip>

using namespace clmemlab;

class WindowTest : public QObject
{
    Q_OBJECT

    std::optional<FreshHome> m_home;

private slots:
    void init() { m_home.emplace(); }

    void runShowsTheAnswerAndSavesIt()
    {
        const auto pocl = onPocl("max=16M wall=8M late");
        const Folder folder;
        MainWindow window;
        window.show();
        TRY_SHOWS(window, "reports 16 MiB in one allocation");
        setOption(window, "Budget", "32m");
        TRY_SHOWS(window, "33554432 B");
        for (const char *kind : {"alloc-host-ptr", "use-host-ptr", "svm-fine"})
            click(window, kind);
        click(window, "Run");
        TRY_SHOWS(
            window,
            "Fault: Buffers over 8 MiB fail at first use (-4), though the driver reports 16 MiB");
        TRY_SHOWS(window, "This run is on the CPU");
        button(window, "Run");

        press(window, QKeySequence::Save);
        chooseFile(window, folder.path("mine v1.2"));
        QTRY_VERIFY(loadRun(folder.path("mine v1.2.json")));
        press(window, QKeySequence("Ctrl+Shift+E"));
        chooseFile(window, folder.path("mine"));
        QTRY_VERIFY(folder.read("mine.csv").contains("finding.below-reported"));
        QVERIFY(window.close());
    }

    void limitsShowTheChosenSearch()
    {
        const auto pocl = onPocl("max=8M wall=8M");
        MainWindow window;
        window.show();
        setOption(window, "Budget", "32M");
        openTab(window, "Limits");
        click(window, "Find the limits");
        button(window, "Run");
        TRY_SHOWS(window, "Attempts of single buffer");
        const auto *attempts = visible<TableView>(window, [](const TableView &table) {
            return table.accessibleName().startsWith("#, Step");
        });
        QCOMPARE(attempts->item(attempts->rowCount() - 1, 2)->text(), "8388609");
        QTest::keyClick(named<QComboBox>(window, "Show the attempts of"), Qt::Key_Down);
        TRY_SHOWS(window, "Attempts of single alloc-host-ptr");
    }

    void speedPagesFillFromTheirOwnButtons()
    {
        const auto pocl = onPocl();
        MainWindow window;
        window.show();
        setOption(window, "Budget", "4M");
        for (const char *kind : {"alloc-host-ptr", "use-host-ptr", "svm-fine"})
            click(window, kind);
        openTab(window, "Bandwidth");
        click(window, "Measure every size");
        TRY_SHOWS(window, "A dependent load from buffer memory");
        button(window, "Run");
        QCOMPARE(named<Canvas>(window, "Kernel read")->plot().series.size(), 2U);
        openTab(window, "Transfers");
        click(window, "Time the transfers");
        TRY_SHOWS(window, "For 64 MiB");
        button(window, "Run");
        type(window, "How should I move", "4k");
        TRY_SHOWS(window, "For 4 KiB");
        QTest::keyClick(named<QComboBox>(window, "Show the transfers of"), Qt::Key_End);
        QCOMPARE(named<Canvas>(window, "Round trip")->plot().series.front().name,
                 "clEnqueueSVMMemcpy with malloc's memory");

        openTab(window, "Paging");
        click(window, "Look for paging");
        TRY_SHOWS(window, "Only 4 MiB of buffer memory was held");
        QCOMPARE(named<Canvas>(window, "Each chunk of buffer")->plot().series.front().points.size(),
                 36U);
        button(window, "Run");

        // All three went into one run, which is what gets exported.
        QCOMPARE(libraryPaths().size(), 1);
        const Run run = loadRun(libraryPaths().first()).value();
        QVERIFY(isFinished(run));
        QCOMPARE(joined(run.plan.experiments), "bandwidth latency transfer paging");
        setOption(window, "Budget", "2M");
        click(window, "Look for paging");
        QTRY_COMPARE_WITH_TIMEOUT(libraryPaths().size(), 2, 60'000);
    }

    void cancelWorksWhileTheDriverHangs()
    {
        const auto pocl = onPocl("wall=8M then=hang");
        MainWindow window;
        window.show();
        setOption(window, "Budget", "32M");
        click(window, "Run");
        TRY_SHOWS(window, "single buffer: verify 32 MiB");
        visible<QProgressBar>(window);
        click(window, "Cancel");
        TRY_SHOWS(window, "results are partial");
        QVERIFY(window.close());
    }

    void badOptionsAreExplainedAndRiskyOnesAsked()
    {
        const auto pocl = onPocl();
        MainWindow window;
        window.show();
        const QAbstractButton *run = button(window, "Run");
        setOption(window, "Chunk", "1,5G");
        TRY_SHOWS(window, "the comma could be a decimal point");
        QVERIFY(!run->isEnabled());
        setOption(window, "Chunk", "");
        click(window, "Oversubscribe");
        click(window, "No");
        QVERIFY(!button(window, "Oversubscribe")->isChecked());
        click(window, "Oversubscribe");
        click(window, "Yes");
        TRY_SHOWS(window, "Oversubscribing up to twice");
    }

    void aGpuWithoutADriverIsListed()
    {
        const auto pocl = onPocl("global=8G max=2G");
        const Folder machine;
        machine.write("sys/bus/pci/devices/0000:01:00.0/vendor", "0x10de\n");
        machine.write("sys/bus/pci/devices/0000:01:00.0/class", "0x030000\n");
        MainWindow window(localMachine(machine.root()));
        window.show();
        TRY_SHOWS(window, "NVIDIA GPU at 0000:01:00.0. Install nvidia-opencl-icd");
        openTab(window, "Device");
        TRY_SHOWS(window, "25.0 % of its 8 GiB. For its OpenCL version the specification asks for "
                          "at least 1 GiB");
    }

    void aSavedRunsPlotHoversZoomsCopiesAndSaves()
    {
        const auto pocl = onPocl();
        const Folder folder;
        folder.write("bad.json", "{");
        folder.write("good.json", toJson(exampleRun()));
        MainWindow window;
        window.show();
        press(window, QKeySequence::Open);
        chooseFile(window, folder.path("bad.json"));
        TRY_SHOWS(window, "cut short");
        click(window, "OK");
        press(window, QKeySequence::Open);
        chooseFile(window, folder.path("good.json"));
        TRY_SHOWS(window, "Buffers over 2 GiB fail");
        openTab(window, "Limits");
        auto *canvas = visible<Canvas>(window);
        const QPoint onVerifiedBar(canvas->width() / 4, canvas->height() * 55 / 100);
        QTRY_VERIFY(canvas->hoverText(onVerifiedBar).contains("2147483648 B"));
        QWidget *surface = canvas->childAt(onVerifiedBar);
        QTest::mousePress(surface, Qt::LeftButton, {}, onVerifiedBar);
        QTest::mouseMove(surface, onVerifiedBar + QPoint(200, 10));
        QTest::mouseRelease(surface, Qt::LeftButton, {}, onVerifiedBar + QPoint(200, 10));
        QVERIFY(canvas->isZoomed());
        click(window, "Reset zoom");
        QVERIFY(!canvas->isZoomed());
        QTest::keyClick(canvas, Qt::Key_Right);
        QVERIFY(QToolTip::text().contains("Verified"));
        QTest::keyClick(canvas, Qt::Key_Plus);
        QVERIFY(canvas->isZoomed());

        click(window, "Copy");
        QCOMPARE(QApplication::clipboard()->image().width(), 1600);
        click(window, "Save…");
        chooseFile(window, folder.path("plot.svg"));
        QTRY_VERIFY(folder.read("plot.svg").contains("Example GPU, driver 1.0"));
    }

    void fitDiagnosticsAndVariantsRunFromTheWindow()
    {
        const auto pocl = onPocl("wall=8M");
        MainWindow window;
        window.show();
        setOption(window, "Budget", "16M");
        for (const char *kind : {"alloc-host-ptr", "use-host-ptr", "svm-fine"})
            click(window, kind);
        openTab(window, "Fit");
        type(window, "Does it fit?", "3x1024x1024:float; 1M");
        click(window, "Try it");
        TRY_SHOWS(window, "fits in buffer memory, with some arrays in chunks");
        click(window, "Copy the code");
        VERIFY_HAS(QApplication::clipboard()->text(), "#define ARRAY1_CHUNKS 2");
        openTab(window, "Diagnostics");
        click(window, "Diagnose");
        TRY_SHOWS(window, "16 chunks");
        openTab(window, "Overview");
        setOption(window, "Variants", "POCL_MEMORY_LIMIT=1");
        click(window, "Run");
        TRY_SHOWS(window, "POCL_MEMORY_LIMIT=1 changed the reported maximum");
    }
};

QTEST_MAIN(WindowTest)
#include "tst_window.moc"
