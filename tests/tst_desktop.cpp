#include "control/files.h"
#include "plots/canvas.h"
#include "support/examples.h"
#include "support/gui.h"
#include "support/support.h"
#include "text/sizes.h"
#include "window/desktop.h"
#include "window/mainwindow.h"

#include <QAccessible>
#include <QMenu>
#include <QMenuBar>
#include <QTranslator>

using namespace clmemlab;

namespace {

void chooseFromMenu(MainWindow &window, const QStringList &path)
{
    QWidget *menu = window.menuBar();
    for (const QString &text : path) {
        const auto actions = menu->actions();
        QAction *action = *std::ranges::find_if(
            actions, [&](const QAction *one) { return one->text().remove('&').endsWith(text); });
        const auto *popup = qobject_cast<QMenu *>(menu);
        QTest::mouseClick(
            menu, Qt::LeftButton, {},
            (popup ? popup->actionGeometry(action) : window.menuBar()->actionGeometry(action))
                .center());
        menu = action->menu();
        QTRY_VERIFY(!menu || menu->isVisible());
    }
}

} // namespace

class DesktopTest : public QObject
{
    Q_OBJECT

    std::optional<FreshHome> m_home;

private slots:
    void init() { m_home.emplace(); }

    void cleanup()
    {
        QLocale::setDefault(QLocale::c());
        qDeleteAll(qApp->findChildren<QTranslator *>());
        applyAppearance(Appearance::System);
    }

    void germanIsOnScreenAndNeverInFiles()
    {
        QLocale::setDefault(QLocale(QLocale::German));
        setUpDesktop(*qApp);
        const auto pocl = onPocl();
        const Folder folder;
        folder.write("run.json", toJson(exampleRun()));
        QVERIFY(folder.read("run.json").contains("fail at first use"));
        MainWindow window;
        window.show();
        window.openRun(folder.path("run.json"));
        TRY_SHOWS(window, "Fehler: Puffer über 2 GiB");
        QVERIFY(!shownText(window).contains("fail"));
        click(window, "Optionen");
        type(window, "Budget", "1,5 GiB");
        TRY_SHOWS(window, "1,5 GiB (1610612736 B)");
        press(window, QKeySequence("Ctrl+P"));
        chooseFile(window, folder.path("page.svg"));
        QTRY_VERIFY(folder.read("page.svg").contains("Buffers over 2 GiB fail"));
    }

    void typedNumbersFollowTheLocale()
    {
        QLocale::setDefault(QLocale(QLocale::German));
        for (const char *typed : {"1,5G", "1.5G", "1.610.612.736", "1,610,612,736"})
            QVERIFY2(parseSize(typed) == 1536_MiB, typed);
        QVERIFY(!parseSize("1.500 GB"));
    }

    void optionsColoursAndRecentFilesAreRemembered()
    {
        const auto pocl = onPocl();
        const Folder folder;
        folder.write("run.json", toJson(exampleRun()));
        {
            MainWindow window;
            window.show();
            setOption(window, "Budget", "3G");
            click(window, "svm-fine");
            window.openRun(folder.path("run.json"));
            openTab(window, "Limits");
            const auto *canvas = visible<Canvas>(window);
            chooseFromMenu(window, {"View", "Dark"});
            QTRY_VERIFY(
                window.grab().toImage().pixelColor(canvas->mapTo(&window, QPoint(2, 2))).lightness()
                < 60);
            window.close();
        }
        applyAppearance(Appearance::System);
        MainWindow window;
        window.show();
        QVERIFY(QApplication::palette().color(QPalette::Base).lightness() < 60);
        TRY_SHOWS(window, "budget 3 GiB, 5 of 6 kinds");
        openOptions(window);
        QVERIFY(!button(window, "svm-fine")->isChecked());
        chooseFromMenu(window, {"File", "Open Recent", "run.json"});
        TRY_SHOWS(window, "Buffers over 2 GiB fail");
    }

    void everyPageFitsASmallScreenAndNamesItsControls()
    {
        const auto pocl = onPocl();
        MainWindow window;
        window.show();
        window.openRun("reference:pocl");
        button(window, "Run");
        openTab(window, "Inspector");
        click(window, "Create");
        named<QLineEdit>(window, "Go to");
        for (int page = 0; page < 10; ++page) {
            press(window, QKeySequence(QString("Ctrl+%1").arg((page + 1) % 10)));
            QCOMPARE(visible<QTabWidget>(window)->currentIndex(), page);
            QVERIFY(QSize(1280, 680).expandedTo(window.minimumSizeHint()) == QSize(1280, 680));
            for (QWidget *widget : window.findChildren<QWidget *>())
                if (widget->isVisible()
                    && (widget->inherits("QLineEdit") || widget->inherits("QComboBox")
                        || widget->inherits("QAbstractButton"))
                    && (widget->focusPolicy() & Qt::TabFocus) != 0)
                    QVERIFY2(!QAccessible::queryAccessibleInterface(widget)
                                  ->text(QAccessible::Name)
                                  .isEmpty(),
                             widget->metaObject()->className());
        }
    }
};

QTEST_MAIN(DesktopTest)
#include "tst_desktop.moc"
