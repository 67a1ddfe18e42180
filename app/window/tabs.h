#pragma once

#include "report/page.h"
#include "window/runmodel.h"

namespace clmemlab {

// What the reader has set on the pages.
struct Asked
{
    QString choice{};
    Bytes moved{};
};

// One page about a run.
struct Tab
{
    QString name{};
    std::function<Page(const Selection &, const Asked &)> build{};
    std::optional<Topic> topic{}; // whose faults it shows
    Text whenEmpty{};
    Offer offer{}; // what fills it; without experiments, the default run
};

// Overview comes first, and Device last.
std::vector<Tab> resultTabs();

Page resultPage(const Tab &tab, const Selection &selection, const Asked &asked);
// About a device that has no run in view. `problems` are those of the machine's drivers.
Page emptyPage(const Tab &tab, const std::optional<Device> &device, const Texts &problems);

} // namespace clmemlab
