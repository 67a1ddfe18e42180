// Built with the experiment that docs/architecture.md adds, and with no other change.
#include "control/library/library.h"
#include "output/formats.h"
#include "pages/tableview.h"
#include "plots/canvas.h"
#include "report/comparison/comparison.h"
#include "report/comparison/loading.h"
#include "support/gui.h"
#include "support/support.h"
#include "window/mainwindow.h"

using namespace clmemlab;

class ExampleTest : public QObject
{
    Q_OBJECT

private slots:
    void itHasItsButtonPlotTableCsvAndComparison()
    {
        const FreshHome home;
        const auto pocl = onPocl();
        MainWindow window;
        window.show();
        openTab(window, "Creation");
        click(window, "Measure");
        QTRY_VERIFY_WITH_TIMEOUT(!libraryPaths().isEmpty(), 60'000);
        button(window, "Run");
        QTRY_COMPARE(named<Canvas>(window, "Time to create")->plot().series.at(0).points.size(),
                     5U);
        const auto *table = visible<TableView>(window);
        QCOMPARE(table->item(0, 1)->text(), "buffer");
        QVERIFY(table->item(0, 3)->text().endsWith(" ns"));

        const Selected file{libraryPaths().first()};
        const Loaded twice = loadDigests({file, file}, true);
        QVERIFY(twice.csvs.first().contains(",creation,buffer,time,"));
        VERIFY_HAS(toPlainText(comparisonPage(twice.digests)), "Time to create, svm-coarse");
    }
};

QTEST_MAIN(ExampleTest)
#include "tst_example.moc"
