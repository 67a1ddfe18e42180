// Times loading and comparing many copies of a run, and exporting a picture:  bench_compare
// RUN.json
#include "control/library/load.h"
#include "output/formats.h"
#include "report/comparison/comparison.h"
#include "report/comparison/loading.h"
#include "support/support.h"
#include "support/targets.h"

#include <QApplication>

using namespace clmemlab;

int main(int argc, char **argv)
{
    const QApplication application(argc, argv);
    const QString path = QApplication::arguments().value(1, "reference:pocl");
    const Run run = loadRun(path).value();
    std::cout << run.trials.front().samples.size() << " samples and "
              << run.trials.front().attempts.size() << " attempts in a run\n";
    for (const int count : {100, 1000}) {
        const double seconds = secondsOf(
            Clock(), [&] { comparisonPage(loadDigests(QList<Selected>(count, {path})).digests); });
        printFigure(std::to_string(count) + " runs load and compare", seconds, "s", count / 100.0,
                    true);
    }
    const Folder folder;
    for (const std::string name : {"png", "svg", "pdf"})
        printFigure(
            "every plot and table as " + name,
            secondsOf(
                Clock(),
                [&] {
                    saveRun(run, folder.path(qText("a." + name))).map_error([](const QString &why) {
                        qFatal("%s", qPrintable(why));
                    });
                }),
            "s", 1, true);
    return 0;
}
