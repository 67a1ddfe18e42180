#include "support/gui.h"
#include "support/support.h"
#include "support/targets.h"
#include "window/mainwindow.h"

// Times the window's start, its longest pause during a run, and each page:  bench_window [RUN.json]

using namespace clmemlab;

int main(int argc, char **argv)
{
    const Clock clock;
    const Stopwatch sinceStart(clock);
    const QApplication application(argc, argv);
    const FreshHome home;
    MainWindow window;
    window.show();
    static_cast<void>(QTest::qWaitForWindowExposed(&window));
    printFigure("the window shows", sinceStart.seconds() * 1000, "ms", 300, true);

    double longest = 0;
    Stopwatch sinceTick(clock);
    QTimer ticks;
    QObject::connect(&ticks, &QTimer::timeout, [&] {
        longest = std::max(longest, std::exchange(sinceTick, Stopwatch(clock)).seconds());
    });
    setOption(window, "Budget", "512M");
    for (const auto &[page, run] : {std::pair{"Overview", "Run"},
                                    {"Limits", "Find the limits"},
                                    {"Bandwidth", "Measure every size"},
                                    {"Transfers", "Time the transfers"},
                                    {"Paging", "Look for paging"},
                                    {"Diagnostics", "Diagnose"}}) {
        openTab(window, page);
        QTest::qWait(50);
        const QAbstractButton *again = button(window, "Run");
        longest = 0;
        sinceTick.restart();
        ticks.start(2);
        click(window, run);
        if (again->isEnabled())
            qFatal("the run did not start");
        while (!again->isEnabled())
            QApplication::processEvents(QEventLoop::WaitForMoreEvents);
        printFigure(std::string("the longest pause during a run on ") + page, longest * 1000, "ms",
                    50, true);
    }

    window.openRun(QApplication::arguments().value(1, "reference:pocl"));
    for (const char *page :
         {"Overview", "Limits", "Bandwidth", "Transfers", "Paging", "Diagnostics", "Device"})
        printFigure(
            std::string("opening ") + page,
            1000
                * secondsOf(Clock(),
                            [&] {
                                openTab(window, page);
                                for (int round = 0; round < 6; ++round)
                                    QApplication::processEvents(); // layout, paint, plots, paint
                            }),
            "ms", 100, true);
    return 0;
}
