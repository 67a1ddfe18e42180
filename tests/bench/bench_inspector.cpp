#include "host/memory.h"
#include "inspect/queries.h"
#include "inspector/regionpane.h"
#include "lab/timing.h"
#include "support/regions.h"
#include "support/targets.h"
#include "text/sizes.h"

#include <QApplication>

#include <iostream>
#include <random>

// Times the inspector on one buffer of the first device:  bench_inspector [SIZE]

using namespace clmemlab;

namespace {

// The 95th percentile of 200 tries, in ms.
double slowMilliseconds(const auto &once)
{
    std::array<double, 200> seconds{};
    std::ranges::generate(seconds, [&] { return secondsOf(Clock(), once); });
    std::ranges::sort(seconds);
    return seconds[189] * 1000;
}

} // namespace

int main(int argc, char **argv)
{
    const QApplication application(argc, argv);
    const Bytes size = parseSize(QApplication::arguments().value(1, "4G")).value();
    const double bandwidth =
        sampleIn(measure({.kinds = {MemoryKind::Buffer}, .budget = std::min(size, 6_GiB)}),
                 "bandwidth", "read")
            .value.value_or(0);
    const auto region = createRegion(openSession({.budget = size}), {.size = size});
    std::cout << region->session().target().device.name << ", "
              << sizeText(size).onScreen().toStdString() << '\n';

    // The pattern is full of floats, but has no double that is exactly 1.
    const Find absent{{0_B, size}, parseQuery("1", {Scalar::Double}).value()};
    std::vector<double> seconds(5);
    std::ranges::generate(seconds,
                          [&] { return secondsOf(Clock(), [&] { work(*region, absent); }); });
    const double rate = ratesOf(size, spreadOf(seconds)).median;
    std::cout << "search: " << rate << " GB/s; read: " << bandwidth << " GB/s\n";
    printFigure("search for a value", rate / bandwidth * 100, "% of read", 80, false);

    RegionPane pane(region, {});
    pane.resize(1920, 1080);
    pane.show();
    MemoryView &view = pane.view();
    std::mt19937_64 random(1);
    const auto jump = [&] {
        view.showPlace({Bytes{random()} % size, 1_B});
        while (!knownBytes(region->peek(view.shownRange())))
            QApplication::processEvents(QEventLoop::WaitForMoreEvents);
        view.viewport()->repaint();
    };
    const auto frame = [&] {
        view.scrollBy(static_cast<std::int64_t>(view.rowsInView()));
        QApplication::processEvents();
    };
    printFigure("a jump shows data", slowMilliseconds(jump), "ms", 50, true);
    printFigure("a frame of scrolling", slowMilliseconds(frame), "ms", 16, true);
    printFigure("the window's process", ownMemory().resident.real() / 1e6, "MB", 200, true);
    return 0;
}
