#include "inspector/regionpane.h"

#include "inspector/actions.h"
#include "inspector/editing.h"
#include "inspector/findbar.h"
#include "inspector/panels.h"
#include "inspector/strip.h"
#include "pages/labels.h"

#include <QCheckBox>
#include <QScrollArea>
#include <QSplitter>
#include <QTabWidget>
#include <QVBoxLayout>

namespace clmemlab {
namespace {

std::vector<Landmark> landmarksIn(const LiveRegion *region)
{
    return landmarksOf(region ? reportedMaximum(region->session().target().device, region->kind())
                              : std::nullopt);
}

} // namespace

RegionPane::RegionPane(const std::shared_ptr<Source> &source, const Resolver &resolve,
                       const QString &declaration)
    : m_source(source.get()),
      m_tools{qobject_cast<LiveRegion *>(m_source), nullptr, new FormatBar, nullptr, new JobBar}
{
    m_tools.view = new MemoryView(*source, landmarksIn(region()), resolve);
    m_tools.navigator = new Navigator(view(), *m_tools.format, *this);
    addEditing(view(), *source, *m_tools.jobs);
    connect(m_tools.view, &MemoryView::complained, m_tools.jobs, &JobBar::complain);
    connect(m_tools.navigator, &Navigator::complained, m_tools.jobs, &JobBar::complain);
    connect(m_tools.format, &FormatBar::complained, m_tools.jobs, &JobBar::complain);
    connect(m_tools.format, &FormatBar::changed, this, [this] { fitListing(true); });
    connect(
        m_tools.view, &MemoryView::resized, this, [this] { fitListing(false); },
        Qt::QueuedConnection);

    const Bytes pointerSize{region() ? region()->session().target().device.addressBits / 8 : 8};
    auto *panels = new QTabWidget;
    panels->addTab(cursorPanel(*source, view(), *m_tools.navigator), tr("At the cursor"));
    panels->addTab(structPanel(*m_tools.format, pointerSize, declaration), tr("Struct"));
    panels->setCurrentIndex(declaration.isEmpty() ? 0 : 1);

    auto *top = new QHBoxLayout;
    top->addWidget(m_tools.navigator, 1);
    top->addWidget(m_tools.format);
    auto *column = new QVBoxLayout(this);
    column->addLayout(top);
    auto *splitter = new QSplitter(Qt::Vertical);
    splitter->addWidget(m_tools.view);
    splitter->addWidget(panels);
    const auto shareHeight = [=, this] {
        const bool hasPlot = panels->currentWidget()->findChild<QScrollArea *>() != nullptr;
        const int below = hasPlot ? splitter->height() * 4 / 5 : fontMetrics().height() * 10;
        splitter->setSizes({std::max(splitter->height() - below, hasPlot ? 1 : below / 2), below});
    };
    splitter->setStretchFactor(0, 1);
    shareHeight();
    connect(panels, &QTabWidget::currentChanged, this, shareHeight);
    if (region()) {
        addTools(*column, *panels);
        addLossNotice(*column);
    }
    column->addWidget(splitter, 1);
    column->addWidget(m_tools.jobs);
    setFocusProxy(m_tools.view);
    fitListing(true);

    // As the last child, so that the source outlives every widget that shows it.
    (new QObject(this))->setProperty("source", QVariant::fromValue(source));
}

void RegionPane::addTools(QVBoxLayout &column, QTabWidget &panels)
{
    auto *strip = new Strip(*region(), landmarksIn(region()));
    auto *zoom = new QCheckBox(tr("Overview of the selection"));
    const auto outline = [=, this] {
        const Range range =
            m_tools.scalarsIn(zoom->isChecked() ? m_tools.scope() : Range{0_B, m_source->size()});
        const Element element = m_tools.element();
        // Only a float's type matters to the strip, and whole words are quickest.
        const bool asWords = !isFloat(element.scalar) && range.offset % 4_B == 0_B;
        strip->setSubject(range.size > 0_B ? range : Range{0_B, m_source->size()},
                          asWords ? Element{Scalar::Uint} : element);
    };
    connect(zoom, &QCheckBox::toggled, strip, outline);
    connect(m_tools.format, &FormatBar::changed, strip, outline);
    connect(m_tools.view, &RowArea::scrolled, strip,
            [=, this] { strip->setShown(view().shownRange()); });
    connect(strip, &Strip::picked, this, [this](Bytes offset) {
        m_tools.navigator->jumpTo({offset, 1_B});
        view().setFocus();
    });
    connect(region(), &LiveRegion::failed, m_tools.jobs, &JobBar::complain);

    auto *row = new QHBoxLayout;
    row->addWidget(new FindBar(m_tools, *this), 1);
    row->addWidget(zoom);
    column.addLayout(row);
    column.addWidget(strip);
    panels.addTab(figuresPanel(m_tools), tr("Statistics and plot"));
    panels.addTab(contentsPanel(m_tools), tr("Fill, load and save"));
    panels.addTab(kernelPanel(m_tools), tr("Kernel"));
}

void RegionPane::addLossNotice(QVBoxLayout &column)
{
    connect(&region()->session(), &Session::lost, this, [this, &column] {
        m_tools.jobs->say({});
        auto *row = new QHBoxLayout;
        row->addWidget(
            plainLabel(tr("The process that held this region has ended, so it is gone: %1")
                           .arg(region()->session().loss().section('\n', 0, 0)),
                       Paragraph::Tone::Notice),
            1);
        row->addWidget(pushButton(tr("Create a new region"), [this] { emit replacementWanted(); }));
        column.insertLayout(0, row);
    });
}

// With as many bytes in a row as fit.
void RegionPane::fitListing(bool evenIfSame) const
{
    Listing listing = m_tools.format->listing(32_B);
    for (Bytes size = 16_B; size >= 8_B && !view().fits(listing); size = size / 2)
        listing = m_tools.format->listing(size);
    if (evenIfSame || listing.rowSize != view().listing().rowSize)
        view().setListing(listing);
}

void RegionPane::showMismatch(Bytes offset) const
{
    m_tools.format->showHex();
    m_tools.format->showExpected();
    view().showPlace({offset, 1_B});
    m_tools.jobs->say(
        tr("The run kept the bytes from the first wrong one on. The others are shown as dots."));
}

void RegionPane::arriveAt(Bytes offset, bool asText) const
{
    if (asText && view().listing().fields.back().pane == Pane::Text)
        m_tools.format->showHex();
    m_tools.format->alignTo(offset);
    m_tools.navigator->jumpTo({offset, 1_B});
    view().setFocus();
}

} // namespace clmemlab
