#include "control/files.h"
#include "inspector/memoryview.h"
#include "inspector/strip.h"
#include "plots/canvas.h"
#include "support/examples.h"
#include "support/gui.h"
#include "support/regions.h"
#include "window/mainwindow.h"
#include <QPlainTextEdit>
#include <QScrollBar>
#include <random>

using namespace clmemlab;

namespace {

MemoryView *newRegion(MainWindow &window, const QString &size, Qt::Key contents = Qt::Key_Home)
{
    window.show();
    openTab(window, "Inspector");
    visible<QLabel>(window,
                    [](const QLabel &label) { return label.text().startsWith("Look inside"); });
    type(window, "Size", size);
    QTest::keyClick(named<QComboBox>(window, "Contents"), contents);
    click(window, "Create");
    return visible<MemoryView>(window);
}

void enter(QWidget &window, const QString &name, const QString &text)
{
    type(window, name, text);
    QTest::keyClick(named<QLineEdit>(window, name), Qt::Key_Return);
}

void runKernel(QWidget &window, const QByteArray &source)
{
    const Folder folder;
    folder.write("k.cl", source);
    openTab(window, "Kernel");
    type(window, "Kernel file", folder.path("k.cl"));
    click(window, "Run the kernel");
}

QString copied(MemoryView &view)
{
    QApplication::clipboard()->clear();
    view.setFocus();
    press(*view.window(), QKeySequence::Copy);
    return QTest::qWaitFor([] { return !QApplication::clipboard()->text().isEmpty(); })
               ? QApplication::clipboard()->text()
               : QString();
}

} // namespace

class InspectorTest : public QObject
{
    Q_OBJECT

    std::optional<FreshHome> m_home;

private slots:
    void init() { m_home.emplace(); }

    void aFloatBeyond4GiBIsEditedAndAKernelSeesIt()
    {
        const auto pocl = onPocl();
        MainWindow window;
        window.show();
        setOption(window, "Budget", "5G");
        MemoryView *view = newRegion(window, "4G+64K");
        enter(window, "Go to", "2^32+16");
        QTest::mouseClick(view->viewport(), Qt::LeftButton, {},
                          view->boxAt(4_GiB + 20_B, Pane::Values).center());
        QCOMPARE(view->caretRange().offset, 4_GiB + 20_B);
        QTest::keyClick(view, Qt::Key_F2);
        enter(window, "New value", "-2.5");
        runKernel(window, "kernel void f(global float *d) { if (get_global_id(0) == 0) "
                          "d[0x40000006UL] = d[0x40000005UL] * 4; }");
        TRY_SHOWS(window, "The kernel ran");
        QTest::keyClick(view, Qt::Key_Left, Qt::ShiftModifier);
        QCOMPARE(copied(*view).simplified(), "-2.5 -10");
    }

    void hexIsTypedUndoneAndFound()
    {
        const auto pocl = onPocl();
        MainWindow window;
        MemoryView *view = newRegion(window, "1M");
        enter(window, "Go to", "[3,1] in 64x64");
        TRY_SHOWS(window, "Offset 0x304 (772), element [3,1]");
        QTest::keyClick(view, Qt::Key_Tab);
        QTest::keyClicks(view, "c0de");
        press(window, QKeySequence::Back);
        QCOMPARE(view->caretRange().offset, 0_B);
        enter(window, "Find", "mismatch");
        TRY_SHOWS(window, "Found at 0x304");
        QCOMPARE(copied(*view), "c0");
        press(window, QKeySequence::Undo);
        press(window, QKeySequence::Undo);
        click(window, "Find next");
        TRY_SHOWS(window, "No match in 1 MiB");
    }

    void filesFillsFiguresAndTheStrip()
    {
        const auto pocl = onPocl();
        const Folder folder;
        folder.write("in.bin", QByteArray::fromHex("0000c07f"));
        MainWindow window;
        MemoryView *view = newRegion(window, "64K", Qt::Key_End);
        enter(window, "Go to", "32K");
        openTab(window, "Fill, load and save");
        click(window, "Load a file at the cursor…");
        chooseFile(window, folder.path("in.bin"));
        TRY_SHOWS(window, "Loaded 4 B at 0x8000");
        enter(window, "Go to", "8..+8");
        type(window, "Fill with", "0.5");
        click(window, "Fill");
        TRY_SHOWS(window, "Filled 8 B");
        click(window, "Save bytes…");
        chooseFile(window, folder.path("out.bin"));
        QTRY_COMPARE(folder.read("out.bin").toHex(), "0000003f0000003f");
        auto *strip = visible<Strip>(window);
        QTRY_COMPARE(strip->outline().textures().at(256), Texture::Nan);
        QTest::mouseClick(strip, Qt::LeftButton, {}, {strip->width() - 1, 2});
        QVERIFY(view->caretRange().offset > 63_KiB);
        QTest::keyClick(view, Qt::Key_Escape);
        openTab(window, "Statistics and plot");
        click(window, "Compute");
        TRY_SHOWS(window, "minimum 0; maximum 16383");
        TRY_SHOWS(window, "1 NaN");
        QCOMPARE(visible<Canvas>(window)->plot().series.at(0).points.size(), 1024U);
    }

    void pointersAreFollowedOnlyIntoOpenRegions()
    {
        const auto pocl = onPocl();
        MainWindow window;
        window.show();
        button(window, "Run");
        openTab(window, "Inspector");
        click(window, "Try linked structs");
        auto *planets = visible<MemoryView>(window);
        QTest::keyClick(planets, Qt::Key_Right);
        const auto follow = [&](const auto &arrived) {
            return QTest::qWaitFor(
                [&] { return arrived() || (QTest::keyClick(planets, Qt::Key_Return), arrived()); });
        };
        QVERIFY(follow([&] { return planets->caretRange().offset == 24_B; }));
        QVERIFY(follow([&] { return !planets->isVisible(); }));
        TRY_SHOWS(window, "Offset 0x8 (8)"); // after "Mercury"
        press(window, QKeySequence("Ctrl+W"));
        QTRY_VERIFY(planets->isVisible());
        QTest::keyClick(planets, Qt::Key_Return);
        TRY_SHOWS(window, "leads into no open SVM region, so it is not followed");
    }

    void aKernelThatFailsIsExplained_data()
    {
        QTest::addColumn<QByteArray>("body");
        QTest::addColumn<QString>("says");
        QTest::newRow("crash") << QByteArray("*(volatile global int *)8 = 1;")
                               << "crashed with SIGSEGV";
        QTest::newRow("hang") << QByteArray("for (;;) ++*(volatile global int *)d;")
                              << "did not return";
    }
    void aKernelThatFailsIsExplained()
    {
        QFETCH(const QByteArray, body);
        QFETCH(const QString, says);
        const auto pocl = onPocl();
        MainWindow window;
        window.show();
        setOption(window, "Timeout", "4");
        newRegion(window, "4K");
        runKernel(window, "kernel void f(global int *d) { oops }");
        QTRY_VERIFY_WITH_TIMEOUT(
            named<QPlainTextEdit>(window, "Build log")->toPlainText().contains("oops"), 30'000);
        runKernel(window, "kernel void f(global int *d) {" + body + '}');
        TRY_SHOWS(window, says);
        click(window, "Create a new region");
        visible<MemoryView>(
            window, [&](const MemoryView &) { return !shownText(window).contains("is gone"); });
    }

    void aSavedCorruptionOpensAtItsFirstBadByte()
    {
        const auto pocl = onPocl();
        const Folder folder;
        folder.write("run.json", toJson(exampleRun()));
        MainWindow window;
        window.show();
        window.openRun(folder.path("run.json"));
        click(window, "Show the wrong bytes");
        auto *view = visible<MemoryView>(window);
        QCOMPARE(view->caretRange().offset, 1000_B);
        QCOMPARE(copied(*view), "02");
        QTest::keyClick(view, Qt::Key_Tab);
        QCOMPARE(copied(*view), "12");
    }

    void everyRowOfATerabyteIsReached()
    {
        EndlessSource source(1_TiB);
        MemoryView view(source, {});
        view.resize(900, 500);
        view.show();
        QTest::keyClick(&view, Qt::Key_End, Qt::ControlModifier);
        QCOMPARE(view.caretRange().offset, 1_TiB - 1_B);
        const std::uint64_t last = view.topRow();
        QScrollBar *bar = view.verticalScrollBar();
        QTest::keyClick(bar, Qt::Key_Home);
        QCOMPARE(view.topRow(), 0U);
        QTest::keyClick(bar, Qt::Key_End);
        QCOMPARE(view.topRow(), last);
        std::mt19937_64 random(1);
        for (int count = 0; count < 100; ++count) {
            const Bytes place = 1_MiB + Bytes{random()} % (1_TiB - 2_MiB);
            view.showPlace({place, 1_B});
            QTest::keyClick(&view, Qt::Key_Down);
            QCOMPARE(view.caretRange().offset, place + 16_B);
            const std::uint64_t top = view.topRow();
            QTest::mouseClick(bar, Qt::LeftButton, {}, {bar->width() / 2, bar->height() - 4});
            QCOMPARE(view.topRow(), top + 1);
            QWheelEvent notch({9, 9}, {9, 9}, {}, {0, 120}, {}, {}, Qt::NoScrollPhase, false);
            QApplication::sendEvent(view.viewport(), &notch);
            QCOMPARE(view.topRow(), top - 2);
        }
    }

    void aJumpIntoAValueDoesNotLeaveTypingInHex()
    {
        const auto pocl = onPocl();
        MainWindow window;
        MemoryView *view = newRegion(window, "67");
        enter(window, "Go to", "65");
        enter(window, "Go to", "0");
        QCOMPARE(view->caretField().pane, Pane::Values);
        openTab(window, "Fill, load and save");
        click(window, "Fill");
        click(window, "No");
        enter(window, "Find", "mismatch");
        TRY_SHOWS(window, "No match");
    }
};

QTEST_MAIN(InspectorTest)
#include "tst_inspector.moc"
