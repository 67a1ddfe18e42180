#include "window/tabs.h"

#include "report/cards.h"
#include "report/devices.h"
#include "report/overview.h"
#include "report/sections/bandwidth.h"
#include "report/sections/diagnostics.h"
#include "report/sections/fit.h"
#include "report/sections/generic.h"
#include "report/sections/limits.h"
#include "report/sections/paging.h"
#include "report/sections/transfers.h"
#include "text/names.h"
#include "text/numbers.h"

namespace clmemlab {

namespace {

using Shown = const Selection &;

Tab topicTab(const Text &name, Topic topic, const Text &button, const Text &whenEmpty,
             decltype(Tab::build) build)
{
    Tab tab{name.onScreen(), std::move(build), topic, whenEmpty, {button}};
    for (const Experiment *experiment : experimentsAbout(topic))
        tab.offer.experiments.emplace_back(experiment->name);
    return tab;
}

Tab ownTab(const Experiment *experiment)
{
    const Text title = Text::fromCatalogue(experiment->title);
    const auto build = [experiment](Shown shown, const Asked &) {
        Page page;
        addExperiment(page, *shown.trial, *experiment);
        return page;
    };
    return {title.onScreen(),
            build,
            Topic::Own,
            Text::tr("This page shows the experiment “%1”.").arg(title),
            {Text::tr("Measure"), {std::string(experiment->name)}}};
}

Page fitPage(Shown shown, const Asked &)
{
    Page page;
    addFit(page, *shown.run, *shown.trial);
    return page;
}

void addInvitation(Page &page, const Tab &tab)
{
    page.say(tab.whenEmpty);
    if (!tab.offer.label.isEmpty())
        page.blocks.emplace_back(tab.offer);
}

} // namespace

std::vector<Tab> resultTabs()
{
    std::vector<Tab> all{
        {Text::tr("Overview").onScreen(),
         [](Shown shown, const Asked &) {
             return overviewPage(*shown.run, *shown.trial, shown.running);
         },
         std::nullopt,
         Text::tr("A run finds out how much memory it really gives, whether each call moves the "
                  "right bytes, and how fast kernels reach them. It writes and checks every byte, "
                  "and takes only a safe share of what is free."),
         {Text::tr("Test this device")}},
        topicTab(
            Text::tr("Limits"), Topic::Limits, Text::tr("Find the limits"),
            Text::tr("This page shows the largest allocation and the largest total for each kind "
                     "of memory, and each attempt on the way there."),
            [](Shown shown, const Asked &asked) { return limitsPage(*shown.trial, asked.choice); }),
        topicTab(Text::tr("Bandwidth"), Topic::Bandwidth, Text::tr("Measure every size"),
                 Text::tr("This page shows how fast kernels read, write and copy each kind of "
                          "memory, and what a dependent load costs."),
                 [](Shown shown, const Asked &) { return bandwidthPage(*shown.trial); }),
        topicTab(Text::tr("Transfers"), Topic::Transfers, Text::tr("Time the transfers"),
                 Text::tr("This page times every way to get data to the device and back, and ranks "
                          "them for your size."),
                 [](Shown shown, const Asked &asked) {
                     return transfersPage(*shown.trial, asked.moved, asked.choice);
                 }),
        topicTab(
            Text::tr("Paging"), Topic::Paging, Text::tr("Look for paging"),
            Text::tr("This page shows what the first touch of memory costs, and at what total it "
                     "stops being resident."),
            [](Shown shown, const Asked &asked) { return pagingPage(*shown.trial, asked.choice); }),
        topicTab(Text::tr("Diagnostics"), Topic::Diagnostics, Text::tr("Diagnose"),
                 Text::tr("This page shows whether each call moves the right bytes, what breaks at "
                          "2 and 4 GiB, whether structs can hold SVM pointers, how far a kernel "
                          "reaches into host memory, and what chunking costs."),
                 [](Shown shown, const Asked &asked) {
                     return diagnosticsPage(*shown.trial, asked.choice);
                 }),
        topicTab(
            Text::tr("Fit"), Topic::Fit, {},
            Text::tr(
                "Type your arrays above, with semicolons between them. This page then shows "
                "whether they fit all at once, in how many chunks, and the C code for a split."),
            fitPage)};
    std::ranges::transform(experimentsAbout(Topic::Own), std::back_inserter(all), ownTab);
    all.push_back({Text::tr("Device").onScreen(),
                   [](Shown shown, const Asked &) { return devicePage(shown.trial->device); }});
    return all;
}

Page resultPage(const Tab &tab, const Selection &selection, const Asked &asked)
{
    Page page{.source = sourceText(*selection.run, *selection.trial)};
    page.say(page.source, Paragraph::Tone::Quiet);
    if (tab.topic)
        addFaults(page, *selection.trial, *tab.topic);
    const Page results = tab.build(selection, asked);
    page.blocks.insert(page.blocks.end(), results.blocks.begin(), results.blocks.end());
    if (results.blocks.empty())
        addInvitation(page, tab);
    return page;
}

Page emptyPage(const Tab &tab, const std::optional<Device> &device, const Texts &problems)
{
    Page page;
    if (device && tab.whenEmpty.isEmpty()) {
        page = devicePage(*device);
    } else if (device) {
        page.say(Text::tr("%1 reports %2 in one allocation, and %3 in all.")
                     .arg(deviceTitle(*device), sizeText(device->maxAllocation),
                          sizeText(device->globalSize)),
                 Paragraph::Tone::Lead);
        addInvitation(page, tab);
        if (device->type == DeviceType::Cpu)
            page.say(
                Text::tr(
                    "This device is the CPU. A run on it measures the host's memory, not a GPU's."),
                Paragraph::Tone::Notice);
    } else {
        page.say(problems.isEmpty() ? Text::tr("Asking the drivers…")
                                    : Text::tr("Saved runs can be opened without a device."));
    }
    for (const Text &problem : problems)
        page.say(problem, Paragraph::Tone::Notice);
    if (device)
        page.source = trialTitle({*device});
    return page;
}

} // namespace clmemlab
