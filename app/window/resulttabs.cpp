#include "window/resulttabs.h"

#include "control/identity.h"
#include "inspector/inspectorpage.h"
#include "pages/pageview.h"
#include "report/devices.h"
#include "report/overview.h"
#include "report/sections/bandwidth.h"
#include "report/sections/diagnostics.h"
#include "report/sections/generic.h"
#include "report/sections/limits.h"
#include "report/sections/paging.h"
#include "text/names.h"
#include "text/numbers.h"
#include "window/comparepage.h"
#include "window/fitbox.h"

#include <QBoxLayout>
#include <QPushButton>

namespace clmemlab {
namespace {

struct Tab
{
    QString name;
    std::function<Page(const Selection &, const QString &choice)> build;
    QString whenEmpty{};
    QString runLabel{};
    std::vector<std::string> experiments{};

    [[nodiscard]] QString invitation() const
    {
        return runLabel.isEmpty() ? whenEmpty
                                  : ResultTabs::tr("%1 Press “%2”, above on the right, to fill it.")
                                        .arg(whenEmpty, runLabel);
    }
};

using Shown = const Selection &;

std::vector<std::string> namesAbout(Topic topic)
{
    std::vector<std::string> names;
    for (const Experiment *experiment : experimentsAbout(topic))
        names.emplace_back(experiment->name);
    return names;
}

Tab ownTab(const Experiment *experiment)
{
    const QString title = Text::fromCatalogue(experiment->title).onScreen();
    const auto build = [experiment](Shown shown, const QString &) {
        Page page;
        addExperiment(page, *shown.trial, *experiment);
        return page;
    };
    return {title,
            build,
            ResultTabs::tr("This page shows the experiment “%1”.").arg(title),
            ResultTabs::tr("Measure"),
            {std::string(experiment->name)}};
}

std::vector<Tab> tabs()
{
    std::vector<Tab> all{
        {ResultTabs::tr("Overview"),
         [](Shown shown, const QString &) {
             return overviewPage(*shown.run, *shown.trial, shown.running);
         },
         ResultTabs::tr("Press Run to find out how much memory it really gives. clmemlab writes "
                        "and checks every byte, and takes only a safe share of what is free.")},
        {ResultTabs::tr("Limits"),
         [](Shown shown, const QString &choice) { return limitsPage(*shown.trial, choice); },
         ResultTabs::tr("This page shows the largest allocation and the largest total for each "
                        "kind of memory, and each attempt on the way there."),
         ResultTabs::tr("Find the limits"), namesAbout(Topic::Limits)},
        {ResultTabs::tr("Bandwidth"),
         [](Shown shown, const QString &choice) { return bandwidthPage(*shown.trial, choice); },
         ResultTabs::tr(
             "This page shows how fast kernels read, write and copy each kind of memory, how fast "
             "data gets there and back, and what a dependent load costs."),
         ResultTabs::tr("Measure speeds"), namesAbout(Topic::Bandwidth)},
        {ResultTabs::tr("Paging"),
         [](Shown shown, const QString &choice) { return pagingPage(*shown.trial, choice); },
         ResultTabs::tr("This page shows what the first touch of memory costs, and at what total "
                        "it stops being resident."),
         ResultTabs::tr("Look for paging"), namesAbout(Topic::Paging)},
        {ResultTabs::tr("Diagnostics"),
         [](Shown shown, const QString &choice) { return diagnosticsPage(*shown.trial, choice); },
         ResultTabs::tr(
             "This page shows what breaks at 2 and 4 GiB, whether structs can hold SVM pointers, "
             "how far a kernel reaches into host memory, and what chunking costs."),
         ResultTabs::tr("Diagnose"), namesAbout(Topic::Diagnostics)}};
    std::ranges::transform(experimentsAbout(Topic::Own), std::back_inserter(all), ownTab);
    all.push_back({ResultTabs::tr("Device"),
                   [](Shown shown, const QString &) { return devicePage(shown.trial->device); }});
    return all;
}

Page resultPage(const Tab &tab, const Selection &selection, const QString &choice)
{
    Page page = tab.build(selection, choice);
    page.source = sourceText(*selection.run, *selection.trial);
    if (page.blocks.empty())
        page.say(tab.invitation());
    page.blocks.insert(page.blocks.begin(), Paragraph{page.source, Paragraph::Tone::Quiet});
    return page;
}

Page emptyPage(const Tab &tab, const std::optional<Target> &target, const Machine &machine)
{
    if (!target)
        return {{Paragraph{ResultTabs::tr("Choose a device on the left, or open a saved run.")}}};
    const Device &device = target->device;
    Page page = tab.whenEmpty.isEmpty() ? devicePage(device) : Page();
    page.source = sourceText(newRun({}, {}, machine), {device});
    if (tab.whenEmpty.isEmpty())
        return page;
    if (device.type == DeviceType::Cpu)
        page.say(
            Text::tr(
                "This device is the CPU. A run on it measures the host's memory, not a GPU's."),
            Paragraph::Tone::Notice);
    page.say(
        Text::tr("%1 reports %2 in one allocation, and %3 in all.")
            .arg(deviceTitle(device), sizeText(device.maxAllocation), sizeText(device.globalSize)),
        Paragraph::Tone::Lead);
    page.say(tab.invitation());
    return page;
}

} // namespace

ResultTabs::ResultTabs(const MachinePtr &machine, QWidget *parent)
    : QTabWidget(parent), m_machine(machine), m_inspector(new InspectorPage(machine)),
      m_compare(new ComparePage)
{
    setDocumentMode(true);
    auto *corner = new QHBoxLayout(new QWidget);
    corner->setContentsMargins(0, 0, 6, 0);
    for (const Tab &tab : tabs()) {
        PageView *view = m_views.emplace_back(new PageView);
        connect(view, &PageView::choiceChanged, this, &ResultTabs::stale);
        connect(view, &PageView::lookedUp, this, [this](const Lookup &lookup) {
            setCurrentWidget(m_inspector);
            m_inspector->open(lookup, m_shownDevice);
        });
        connect(view, &PageView::offerTaken, this,
                [this](const Offer &offer) { emit variantRequested(offer.variant); });
        addTab(view, tab.name);
        if (tab.experiments.empty())
            continue;
        auto *button = new QPushButton(tab.runLabel);
        button->hide();
        corner->addWidget(m_runButtons.emplace_back(button));
        connect(button, &QPushButton::clicked, this,
                [this, tab] { emit runRequested(tab.experiments); });
        connect(this, &QTabWidget::currentChanged, button,
                [=, this] { button->setVisible(currentWidget() == view); });
    }
    auto *fit = new FitBox;
    m_views.front()->setHeader(fit);
    m_runButtons.push_back(fit->button());
    connect(fit, &FitBox::asked, this, [this](const Volume &volume) {
        emit runRequested({std::string(catalogue::Fit::name)}, volume);
    });
    insertTab(count() - 1, m_inspector, tr("Inspector"));
    insertTab(count() - 1, m_compare, tr("Compare"));
    setCornerWidget(corner->parentWidget());
    connect(this, &QTabWidget::currentChanged, this, &ResultTabs::stale);
}

void ResultTabs::showResults(const RunList &runs, const std::optional<Target> &target)
{
    auto *view = qobject_cast<PageView *>(currentWidget());
    if (view == m_compare)
        m_compare->compare(runs.picked());
    if (!view || view == m_compare)
        return;
    const Tab tab =
        tabs().at(static_cast<std::size_t>(std::ranges::find(m_views, view) - m_views.begin()));
    const auto selection = runs.currentWith(tab.experiments);
    m_shownDevice = selection ? selection->trial->device : Device{};
    const auto withoutNames = [this, &runs, tab, target, view] {
        const auto shown = runs.currentWith(tab.experiments);
        if (!shown)
            return emptyPage(tab, target, *m_machine);
        const Run shared = anonymous(*shown->run);
        const auto place = static_cast<std::size_t>(shown->trial - shown->run->trials.data());
        return resultPage(tab, {&shared, &shared.trials.at(place), shown->running}, view->choice());
    };
    view->setPage(selection ? resultPage(tab, *selection, view->choice())
                            : emptyPage(tab, target, *m_machine),
                  withoutNames);
}

std::optional<Page> ResultTabs::shownPage() const
{
    const auto *view = qobject_cast<PageView *>(currentWidget());
    return view ? std::optional(view->page()) : std::nullopt;
}

void ResultTabs::setRunnable(bool runnable)
{
    for (QWidget *button : m_runButtons)
        button->setEnabled(runnable);
}

} // namespace clmemlab
