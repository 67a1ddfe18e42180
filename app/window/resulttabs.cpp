#include "window/resulttabs.h"

#include "inspector/inspectorpage.h"
#include "pages/pageview.h"
#include "report/bandwidth.h"
#include "report/devices.h"
#include "report/diagnostics.h"
#include "report/language.h"
#include "report/limits.h"
#include "report/overview.h"
#include "report/paging.h"
#include "report/text.h"
#include "supervisor/identity.h"
#include "window/comparepage.h"
#include "window/fitbox.h"

#include <QBoxLayout>
#include <QPushButton>

namespace clmemlab {
namespace {

struct Tab
{
    QString name;
    std::function<Page(const RunList::Selection &, const QString &choice)> build;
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

std::vector<Tab> tabs()
{
    using Shown = const RunList::Selection &;
    return {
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
         ResultTabs::tr("Find the limits"),
         {"single", "chunked"}},
        {ResultTabs::tr("Bandwidth"),
         [](Shown shown, const QString &choice) { return bandwidthPage(*shown.trial, choice); },
         ResultTabs::tr(
             "This page shows how fast kernels read, write and copy each kind of memory, how fast "
             "data gets there and back, and what a dependent load costs."),
         ResultTabs::tr("Measure speeds"),
         {"bandwidth", "transfer", "latency"}},
        {ResultTabs::tr("Paging"),
         [](Shown shown, const QString &choice) { return pagingPage(*shown.trial, choice); },
         ResultTabs::tr("This page shows what the first touch of memory costs, and at what total "
                        "it stops being resident."),
         ResultTabs::tr("Look for paging"),
         {"paging"}},
        {ResultTabs::tr("Diagnostics"),
         [](Shown shown, const QString &choice) { return diagnosticsPage(*shown.trial, choice); },
         ResultTabs::tr(
             "This page shows what breaks at 2 and 4 GiB, whether structs can hold SVM pointers, "
             "how far a kernel reaches into host memory, and what chunking costs."),
         ResultTabs::tr("Diagnose"),
         {"edges", "sharing", "span", "chunk-cost"}},
        {ResultTabs::tr("Device"),
         [](Shown shown, const QString &) { return devicePage(shown.trial->device); }}};
}

Page resultPage(const Tab &tab, const RunList::Selection &selection, const QString &choice)
{
    Page page = tab.build(selection, choice);
    page.source = sourceText(*selection.run, *selection.trial);
    if (page.blocks.empty())
        page.say(tab.invitation());
    page.blocks.insert(page.blocks.begin(), Paragraph{page.source, Paragraph::Tone::Quiet});
    return page;
}

Page emptyPage(const Tab &tab, const std::optional<Target> &target)
{
    if (!target)
        return {{Paragraph{ResultTabs::tr("Choose a device on the left, or open a saved run.")}}};
    const Device &device = target->device;
    Page page = tab.whenEmpty.isEmpty() ? devicePage(device) : Page();
    page.source = sourceText(newRun({}, {}), {device});
    if (tab.whenEmpty.isEmpty())
        return page;
    if (device.type == DeviceType::Cpu)
        page.say(
            ResultTabs::tr(
                "This device is the CPU. A run on it measures the host's memory, not a GPU's."),
            Paragraph::Tone::Notice);
    page.say(
        ResultTabs::tr("%1 reports %2 in one allocation, and %3 in all.")
            .arg(deviceTitle(device), sizeText(device.maxAllocation), sizeText(device.globalSize)),
        Paragraph::Tone::Lead);
    page.say(tab.invitation());
    return page;
}

} // namespace

ResultTabs::ResultTabs(const SystemRoot &root, QWidget *parent)
    : QTabWidget(parent), m_inspector(new InspectorPage(root)), m_compare(new ComparePage)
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
    connect(fit, &FitBox::asked, this,
            [this](const Volume &volume) { emit runRequested({"fit"}, volume); });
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
    const auto inFiles = [&runs, tab, target, view] {
        const ForFile scope;
        const auto shown = runs.currentWith(tab.experiments);
        if (!shown)
            return emptyPage(tab, target);
        const Run shared = anonymous(*shown->run);
        const auto place = static_cast<std::size_t>(shown->trial - shown->run->trials.data());
        return resultPage(tab, {&shared, &shared.trials.at(place), shown->running}, view->choice());
    };
    view->setPage({selection ? resultPage(tab, *selection, view->choice()) : emptyPage(tab, target),
                   inFiles});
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
