#include "window/resulttabs.h"

#include "control/identity.h"
#include "inspector/inspectorpage.h"
#include "pages/blocks.h"
#include "pages/labels.h"
#include "report/cards.h"
#include "report/sections/moving.h"
#include "text/sizes.h"
#include "text/types.h"
#include "window/askbox.h"
#include "window/comparepage.h"

#include <QHBoxLayout>

namespace clmemlab {

namespace {

Result<std::vector<Volume>> arraysIn(const QString &typed)
{
    QStringList parts = typed.split(';');
    parts.removeIf([](const QString &part) { return part.trimmed().isEmpty(); });
    return parseVolumes(parts.isEmpty() ? QStringList{typed} : parts);
}

Result<Text> sizeEcho(const QString &typed)
{
    return parseNonZeroSize(typed).map([](Bytes size) { return exactSizeText(size); });
}

Result<Text> arraysEcho(const QString &typed)
{
    return arraysIn(typed).map(
        [](const std::vector<Volume> &volumes) { return exactSizeText(totalOf(volumes)); });
}

} // namespace

ResultTabs::ResultTabs(const MachinePtr &machine, QWidget *parent)
    : QTabWidget(parent), m_moved(new AskBox(tr("How should I move"), sizeText(usualMove).inFiles(),
                                             tr("A size, such as 4KiB or 1.5G."), sizeEcho)),
      m_inspector(new InspectorPage(machine)), m_compare(new ComparePage)
{
    setDocumentMode(true);
    setIconSize({14, 14});
    for (const Tab &tab : resultTabs())
        add(tab);
    insertTab(count() - 1, m_inspector, tr("Inspector"));
    insertTab(count() - 1, m_compare, tr("Compare"));
    connect(m_moved, &AskBox::changed, this, &ResultTabs::stale);
    connect(m_compare, &ComparePage::loaded, this, &ResultTabs::stale);
    connect(this, &QTabWidget::currentChanged, this, &ResultTabs::stale);
}

void ResultTabs::add(const Tab &tab)
{
    auto *view = new PageView;
    Entry &entry = m_entries.emplace_back(Entry{tab, view});
    connect(view, &PageView::choiceChanged, this, &ResultTabs::stale);
    connect(view, &PageView::reportWanted, this, &ResultTabs::reportRequested);
    connect(view, &PageView::offerTaken, this,
            [this](const Offer &offer) { emit runRequested(offer); });
    connect(view, &PageView::lookedUp, this, [this](const Lookup &lookup) {
        setCurrentWidget(m_inspector);
        m_inspector->open(lookup, m_shownDevice);
    });
    addTab(view, tab.name);

    if (tab.topic == Topic::Transfers)
        view->setHeader(m_moved);
    if (tab.topic == Topic::Fit) {
        auto *arrays =
            new AskBox(tr("Does it fit?"), "1024x1024x1024:float; 2GiB",
                       tr("Sizes, or shapes with a type and the slowest axis first."), arraysEcho);
        m_fitButton = arrays->addButton(tr("Try it"));
        connect(arrays, &AskBox::asked, this, [this, arrays, tab] {
            emit runRequested(tab.offer, arraysIn(arrays->text()).value_or(std::vector<Volume>()));
        });
        view->setHeader(arrays);
    } else if (tab.topic) {
        auto *corner = new QHBoxLayout(new QWidget);
        corner->setContentsMargins(0, 3, 16, 3);
        corner->addWidget(
            pageButton(tab.offer.label, [this, tab] { emit runRequested(tab.offer); }));
        entry.again = corner->parentWidget();
        entry.again->hide();
        view->setCorner(entry.again);
    }
}

void ResultTabs::markFaults(const std::optional<Selection> &selection)
{
    std::vector<FindingCard> faults =
        selection ? findingCards(*selection->trial) : std::vector<FindingCard>();
    std::erase_if(faults, [](const FindingCard &card) { return !card.fault; });
    for (const Entry &entry : m_entries) {
        const bool isOverview = &entry == &m_entries.front();
        const bool holdsFault =
            isOverview ? !faults.empty()
                       : std::ranges::count(faults, entry.tab.topic, &FindingCard::topic) > 0;
        if (const int index = indexOf(entry.view); holdsFault == tabIcon(index).isNull()) {
            setTabIcon(index, holdsFault ? faultIcon() : QIcon());
            setTabToolTip(index, holdsFault ? tr("This page holds a fault.") : QString());
        }
    }
}

void ResultTabs::showResults(const RunList &runs, const std::optional<Device> &device,
                             const Texts &problems)
{
    const auto selection = runs.current();
    markFaults(selection);
    if (currentWidget() == m_compare)
        m_compare->compare(runs.picked());
    const auto entry = std::ranges::find(m_entries, currentWidget(), &Entry::view);
    if (entry == m_entries.end())
        return;

    const Tab &tab = entry->tab;
    const Asked asked{entry->view->choice(), moved()};
    m_shownDevice = selection ? selection->trial->device : Device{};
    const auto withoutNames = [&runs, &tab, asked, device] {
        const auto shown = runs.current();
        if (!shown)
            return emptyPage(tab, device, {});
        const Run shared = anonymous(*shown->run);
        return resultPage(tab, {&shared, &shared.trials.at(shown->trialIndex()), shown->running},
                          asked);
    };
    const Page page =
        selection ? resultPage(tab, *selection, asked) : emptyPage(tab, device, problems);
    entry->view->setPage(page, withoutNames);
    if (entry->again)
        entry->again->setVisible(selection
                                 && std::ranges::count(page.blocks, Block(tab.offer)) == 0);
}

Bytes ResultTabs::moved() const
{
    return parseSize(m_moved->text()).value_or(usualMove);
}

std::optional<Page> ResultTabs::shownPage() const
{
    const auto *view = qobject_cast<PageView *>(currentWidget());
    return view ? std::optional(view->page()) : std::nullopt;
}

void ResultTabs::setRunnable(bool runnable)
{
    m_fitButton->setEnabled(runnable);
    for (const Entry &entry : m_entries) {
        entry.view->setOffersEnabled(runnable);
        if (entry.again)
            entry.again->setEnabled(runnable);
    }
}

} // namespace clmemlab
