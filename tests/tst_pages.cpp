// Reading and sharing results in the window.

#include "control/files.h"
#include "pages/tableview.h"
#include "plots/canvas.h"
#include "support/examples.h"
#include "support/gui.h"
#include "support/support.h"
#include "window/mainwindow.h"
#include "window/runlist.h"

#include <QHeaderView>
#include <QScreen>
#include <QScrollArea>
#include <QTextBrowser>

using namespace clmemlab;

class PagesTest : public QObject
{
    Q_OBJECT

    std::unique_ptr<FreshHome> m_home;
    std::optional<MainWindow> m_window;

    MainWindow &windowWith(const QString &path)
    {
        m_home->folder.write("example.json", toJson(exampleRun()));
        const auto pocl = onPocl();
        MainWindow &window = m_window.emplace();
        window.resize(1280, 720);
        window.show();
        window.openRun(path.isEmpty() ? m_home->folder.path("example.json") : path);
        button(window, "Run");
        return window;
    }

private slots:
    void init() { m_home = std::make_unique<FreshHome>(); }
    void cleanup()
    {
        m_window.reset();
        m_home.reset();
    }

    void overviewNeedsNoScrolling_data()
    {
        QTest::addColumn<QString>("path");
        QTest::newRow("every kind of a GPU") << "reference:h200";
        QTest::newRow("every kind of a CPU") << "reference:pocl";
        QTest::newRow("faults") << dataFile("format-1/faults.json");
    }
    void overviewNeedsNoScrolling()
    {
        QFETCH(const QString, path);
        MainWindow &window = windowWith(path);
        TRY_SHOWS(window, "Largest allocation");
        QTest::qWait(100);
        QCOMPARE(visible<QScrollArea>(window)->verticalScrollBar()->maximum(), 0);
    }

    void aFindingFoldsItsEvidenceAndIsReportedByItself()
    {
        MainWindow &window = windowWith({});
        TRY_SHOWS(window, "Fault: Data is silently corrupted");
        QVERIFY(!shownText(window).contains("Finding: corruption"));
        click(window, "Details");
        TRY_SHOWS(window, "Finding: corruption");
        const auto *tabs = visible<QTabWidget>(window);
        QVERIFY(!tabs->tabIcon(0).isNull() && !tabs->tabIcon(1).isNull()
                && tabs->tabIcon(2).isNull());
        VERIFY_HAS(visible<RunList>(window)->currentIndex().data().toString(),
                   "2 faults: Data is silently corrupted");

        QWidget *second = visible<QLabel>(window, [](const QLabel &label) {
                              return label.text().contains("Buffers over");
                          })->parentWidget();
        click(*second, "Report this");
        QTest::keyClicks(named<QPlainTextEdit>(window, "Your description"), "My solver stops.");
        click(window, "Copy the text");
        QVERIFY(QApplication::clipboard()->text().startsWith("# Buffers over 2 GiB"));
        VERIFY_HAS(QApplication::clipboard()->text(), "My solver stops.");
        click(window, "Copy the picture");
        QCOMPARE(QApplication::clipboard()->image().width(), 1600);
    }

    void aComparisonIsExportedWhole()
    {
        MainWindow &window = windowWith({});
        auto *list = visible<RunList>(window);
        QTRY_COMPARE(list->model()->rowCount(), 4);
        for (const int row : {1, 2})
            QTest::mouseClick(list->viewport(), Qt::LeftButton, Qt::ControlModifier,
                              list->visualRect(list->model()->index(row, 0)).center());
        openTab(window, "Compare");
        TRY_SHOWS(window, "3. Reference");
        click(window, "Export…");
        chooseFile(window, m_home->folder.path("all.csv"));
        QTRY_VERIFY(!m_home->folder.read("all.csv").isEmpty());
        for (const char *device : {"Example GPU", "H100", "H200"})
            QVERIFY2(m_home->folder.read("all.csv").contains(device), device);
    }

    void tablesSortByWhatTheirCellsStandFor()
    {
        MainWindow &window = windowWith("reference:h200");
        auto *table = visible<TableView>(window);
        const auto sortBySize = [&] {
            QHeaderView *header = table->horizontalHeader();
            QTest::mouseClick(header->viewport(), Qt::LeftButton, {},
                              {header->sectionPosition(2) + 20, 5});
            QTest::qWait(QApplication::doubleClickInterval() + 50);
            return table->item(0, 0)->text();
        };
        QCOMPARE(sortBySize(), "svm-coarse"); // "at least 8 GiB" would come last as text
        QVERIFY(table->item(0, 2)->font().italic());
        QCOMPARE(sortBySize(), "buffer");
    }

    void linksScrollAndLegendsHide()
    {
        MainWindow &window = windowWith("reference:h200");
        openTab(window, "Bandwidth");
        auto *canvas = named<Canvas>(window, "Kernel read");
        const QPoint entry(30, 18);
        QTRY_VERIFY(canvas->hoverText(entry).contains("hide"));
        QTest::qWait(200);
        const QImage before = window.screen()->grabWindow(window.winId()).toImage();
        QTest::mouseClick(canvas->childAt(entry), Qt::LeftButton, {}, entry);
        QVERIFY(canvas->shownPlot().series.at(0).points.empty()
                && !canvas->shownPlot().series.at(1).points.empty());
        // The screen's own pixels: grabbing the widget would paint it afresh.
        QTRY_VERIFY(window.screen()->grabWindow(window.winId()).toImage() != before);

        auto *links = visible<QLabel>(
            window, [](const QLabel &label) { return label.text().contains("href"); });
        QTest::mouseClick(links, Qt::LeftButton, {}, {30, links->height() / 2});
        QCOMPARE_GT(visible<QScrollArea>(window)->verticalScrollBar()->value(), 0);
    }

    void theRunListHidesAndHelpLeadsToTheManual()
    {
        MainWindow &window = windowWith("reference:h200");
        const auto *list = visible<RunList>(window);
        click(window, "Runs");
        QVERIFY(!list->isVisible());
        press(window, QKeySequence::HelpContents);
        auto *help = visible<QTextBrowser>(window);
        VERIFY_HAS(help->toPlainText(), "Lives in");
        QTest::keyClick(help, Qt::Key_Tab);
        QTest::keyClick(help, Qt::Key_Return);
        VERIFY_HAS(help->toPlainText(), "Exit status");
    }

    void focusOnTheListOpensNoReference()
    {
        const auto pocl = onPocl();
        MainWindow &window = m_window.emplace();
        window.show();
        auto *list = visible<RunList>(window);
        QTRY_VERIFY(list->model()->rowCount() > 0);
        QVERIFY(QTest::qWaitForWindowActive(&window));
        list->clearFocus();
        list->setFocus(Qt::TabFocusReason);
        QVERIFY(list->currentIndex().isValid() && !list->current());
        button(window, "Test this device");
    }

    void noPageNamesAFlag()
    {
        static const QRegularExpression flag("(^|\\W)--[a-z]");
        MainWindow &window = windowWith("reference:pocl");
        for (const char *page : {"Overview", "Limits", "Bandwidth", "Transfers", "Paging",
                                 "Diagnostics", "Fit", "Device"}) {
            openTab(window, page);
            QVERIFY2(!shownText(window).contains(flag), page);
        }
        TRY_SHOWS(window, "specification");
    }
};

QTEST_MAIN(PagesTest)
#include "tst_pages.moc"
