#include "control/library/load.h"
#include "host/memory.h"
#include "support/gui.h"
#include "support/support.h"
#include "window/mainwindow.h"
#include "window/runlist.h"

#include <csignal>
#include <iostream>
#include <random>

// Runs in the window, each disturbed at a random moment. Fails on a hang, an orphan, a lost run, a
// false fault or growing memory:  soak [RUNS]

using namespace clmemlab;

namespace {

enum class Abuse : std::uint8_t { Kill, Stop, Cancel, Close };

void require(bool holds, const char *otherwise)
{
    if (!holds)
        qFatal("%s", otherwise);
}

void abusedRun(Abuse abuse, int delay)
{
    MainWindow window;
    window.show();
    setOption(window, "Budget", "24M");
    setOption(window, "Timeout", "1");
    const auto *runs = visible<RunList>(window);
    click(window, "Run");
    QTest::qWait(delay);
    if (abuse == Abuse::Kill || abuse == Abuse::Stop)
        for (const qint64 worker : workersOf(QCoreApplication::applicationPid()))
            kill(static_cast<pid_t>(worker), abuse == Abuse::Kill ? SIGKILL : SIGSTOP);
    // A worker that stays stopped is waited for, until the user has had enough.
    if (abuse == Abuse::Cancel || abuse == Abuse::Stop)
        QTest::keyClick(&window, Qt::Key_Escape);
    require(abuse == Abuse::Close
                || QTest::qWaitFor([&] { return runs->runs().supervisor() == nullptr; }, 90'000),
            "a run hangs");
    require(window.close(), "the window does not close");
}

} // namespace

int main(int argc, char **argv)
{
    const QApplication application(argc, argv);
    const auto pocl = onPocl();
    const int count = QApplication::arguments().value(1, "200").toInt();
    std::mt19937 random(1);
    Bytes settled;
    for (int index = 0; index < count; ++index) {
        const FreshHome home;
        const auto abuse = static_cast<Abuse>(index % 4);
        abusedRun(abuse, static_cast<int>(random() % 700) + 1);
        require(
            QTest::qWaitFor([] { return workersOf(QCoreApplication::applicationPid()).isEmpty(); }),
            "a worker is left behind");
        require(libraryPaths().size() == 1, "a run is lost");
        const Trial trial = loadRun(libraryPaths().first()).value().trials.at(0);
        require(findingNames(trial).isEmpty()
                    || (abuse == Abuse::Stop && findingNames(trial) == "hang"),
                qPrintable("a false fault: " + findingNames(trial)));
        settled = index <= count / 4 ? ownMemory().resident : settled;
    }
    std::cout << count << " runs; resident after a quarter "
              << sizeText(settled).onScreen().toStdString() << ", at the end "
              << sizeText(ownMemory().resident).onScreen().toStdString() << '\n';
    require(ownMemory().resident < settled + 16_MiB, "memory grows");
    return 0;
}
