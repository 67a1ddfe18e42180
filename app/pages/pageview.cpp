#include "pages/pageview.h"

#include "model/overloaded.h"
#include "pages/blocks.h"
#include "pages/labels.h"
#include "pages/plotview.h"
#include "pages/tableview.h"
#include "text/text.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QPushButton>
#include <QScrollArea>
#include <QScrollBar>

namespace clmemlab {
namespace {

// Empty unless the block begins a section.
Text sectionName(const Block &block)
{
    constexpr qsizetype longest = 60; // a longer heading is an answer, and no name
    if (const auto *plot = std::get_if<Plot>(&block))
        return plot->title;
    const auto *paragraph = std::get_if<Paragraph>(&block);
    return paragraph && paragraph->tone == Paragraph::Tone::Heading
                   && paragraph->text.inFiles().size() <= longest
               ? paragraph->text
               : Text();
}

bool canShow(const Block &shown, const Block &wanted)
{
    const bool updatesInPlace = std::holds_alternative<Plot>(shown)
                                || std::holds_alternative<Table>(shown)
                                || std::holds_alternative<Choice>(shown);
    return updatesInPlace ? shown.index() == wanted.index() : shown == wanted;
}

void showChoice(QComboBox &box, const Choice &choice)
{
    // An open list stays as it is for as long as options are only added.
    for (int index = 0; index < box.count(); ++index)
        if (box.itemText(index) != choice.options.value(index).onScreen())
            box.clear();
    for (const Text &option : choice.options.after(box.count()))
        box.addItem(option.onScreen(), option.inFiles());
    box.setCurrentText(choice.chosen.onScreen());
}

void refresh(QWidget &widget, const Block &block)
{
    std::visit(
        Overloaded{
            [&](const Plot &plot) { dynamic_cast<PlotView &>(widget).setPlot(plot); },
            [&](const Table &table) { dynamic_cast<TableView &>(widget).setTable(table); },
            [&](const Choice &choice) { showChoice(*widget.findChild<QComboBox *>(), choice); },
            [](const auto &) {}},
        block);
}

} // namespace

PageView::PageView(QWidget *parent)
    : QWidget(parent), m_area(new QScrollArea), m_column(new QVBoxLayout(new QWidget)),
      m_bar(new QHBoxLayout), m_links(new QLabel)
{
    m_column->setContentsMargins(16, 10, 16, 8);
    m_column->setSpacing(8);
    m_column->addStretch(1);
    m_area->setWidget(m_column->parentWidget());
    m_area->widget()->setBackgroundRole(QPalette::Base);
    m_area->setWidgetResizable(true);
    m_area->setFrameShape(QFrame::NoFrame);
    setFocusProxy(m_area);

    m_links->setTextFormat(Qt::RichText);
    m_links->setTextInteractionFlags(Qt::LinksAccessibleByMouse | Qt::LinksAccessibleByKeyboard);
    m_links->setWordWrap(true);
    m_links->setContentsMargins(16, 5, 8, 5);
    m_links->hide();
    connect(m_links, &QLabel::linkActivated, this, [this](const QString &place) {
        if (const std::size_t index = place.toUInt(); index < m_shown.size())
            m_area->verticalScrollBar()->setValue(m_shown[index].widget->y() - m_column->spacing());
    });
    m_bar->addWidget(m_links, 1);

    auto *outer = new QVBoxLayout(this);
    outer->setContentsMargins({});
    outer->setSpacing(0);
    outer->addLayout(m_bar);
    outer->addWidget(m_area, 1);
}

void PageView::setHeader(QWidget *header)
{
    qobject_cast<QVBoxLayout *>(layout())->insertWidget(0, header);
}

void PageView::setCorner(QWidget *corner)
{
    m_bar->addWidget(corner, 0, Qt::AlignRight | Qt::AlignVCenter);
}

void PageView::setOffersEnabled(bool enabled)
{
    for (const Shown &shown : m_shown)
        if (std::holds_alternative<Offer>(shown.block))
            shown.widget->setEnabled(enabled);
}

// With the curves that the reader has hidden left out.
Page PageView::page() const
{
    Page page = m_anonymous ? m_anonymous() : m_page;
    for (std::size_t index = 0; index < std::min(page.blocks.size(), m_shown.size()); ++index) {
        auto *plot = std::get_if<Plot>(&page.blocks[index]);
        if (const auto *view = qobject_cast<PlotView *>(m_shown[index].widget); plot && view)
            view->leaveOutHidden(*plot);
    }
    return page;
}

void PageView::showLinks()
{
    constexpr qsizetype fewest = 3;
    QStringList links;
    for (std::size_t index = 0; index < m_shown.size(); ++index)
        if (const Text name = sectionName(m_shown[index].block); !name.isEmpty())
            links << QString("<a href='%1' style='text-decoration:none'>%2</a>")
                         .arg(QString::number(index),
                              name.onScreen().toHtmlEscaped().replace(' ', "&nbsp;"));
    m_links->setText(links.join("&nbsp;&nbsp;·&nbsp; "));
    m_links->setVisible(links.size() >= fewest);
}

void PageView::setPage(const Page &page, std::function<Page()> anonymous)
{
    m_page = page;
    m_anonymous = std::move(anonymous);
    std::vector<Shown> spare = std::exchange(m_shown, {});
    for (const Block &block : page.blocks) {
        const auto found = std::ranges::find_if(
            spare, [&](const Shown &old) { return canShow(old.block, block); });
        QWidget *widget = found == spare.end() ? create(block) : found->widget;
        if (found != spare.end())
            spare.erase(found);
        refresh(*widget, block);
        if (const auto place = static_cast<int>(m_shown.size());
            m_column->indexOf(widget) != place) {
            m_column->removeWidget(widget);
            m_column->insertWidget(place, widget);
            widget->show();
        }
        m_shown.push_back({block, widget});
    }
    for (const Shown &old : spare) {
        m_column->removeWidget(old.widget);
        old.widget->hide();
        old.widget->deleteLater();
    }
    showLinks();
    fitLastPlot();
}

void PageView::resizeEvent(QResizeEvent *)
{
    fitLastPlot();
}

void PageView::fitLastPlot()
{
    const Plot *plot = m_shown.empty() ? nullptr : std::get_if<Plot>(&m_shown.back().block);
    if (!plot || !plot->onlyIfRoom)
        return;
    const QMargins margins = m_column->contentsMargins();
    const int width = this->width() - margins.left() - margins.right();
    int needed = margins.top() + margins.bottom();
    for (const Shown &shown : m_shown)
        needed += m_column->spacing()
                  + (shown.widget->hasHeightForWidth() ? shown.widget->heightForWidth(width)
                                                       : shown.widget->sizeHint().height());
    m_shown.back().widget->setVisible(needed <= height());
}

// The anonymous page has the same plots, in the same order.
Page PageView::pictureOf(const QWidget *plot) const
{
    const auto isPlot = [](const Block &block) { return std::holds_alternative<Plot>(block); };
    const auto shown = std::ranges::find(m_shown, plot, &Shown::widget);
    const auto place = std::ranges::count_if(m_shown.begin(), shown, isPlot, &Shown::block);
    Page picture = page();
    std::erase_if(picture.blocks, std::not_fn(isPlot));
    if (place < std::ssize(picture.blocks))
        picture.blocks = {picture.blocks[static_cast<std::size_t>(place)]};
    return picture;
}

QWidget *PageView::create(const Block &block)
{
    const auto lookUp = [this](const Lookup &lookup) { emit lookedUp(lookup); };
    return std::visit(
        Overloaded{
            [](const Paragraph &paragraph) -> QWidget * {
                return plainLabel(paragraph.text, paragraph.tone);
            },
            [](const Table &) -> QWidget * { return new TableView; },
            [](const Tiles &tiles) { return tileRow(tiles); },
            [](const Code &code) { return codeBox(code); },
            [&](const FindingCard &card) {
                return cardBox(
                    card, [this, finding = card.finding] { emit reportWanted(finding); }, lookUp);
            },
            [&](const Lookup &lookup) -> QWidget * {
                return pageButton(lookup.label, [=] { lookUp(lookup); });
            },
            [this](const Choice &choice) { return choiceBox(choice); },
            [this](const Offer &offer) -> QWidget * {
                return pageButton(offer.label, [this, offer] { emit offerTaken(offer); });
            },
            [this](const Plot &) -> QWidget * {
                return new PlotView([this](const PlotView &plot) { return pictureOf(&plot); });
            }},
        block);
}

QWidget *PageView::choiceBox(const Choice &choice)
{
    auto *options = new QComboBox;
    options->setAccessibleName(choice.label.onScreen());
    options->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    connect(options, &QComboBox::activated, this, [this, options] {
        m_choice = options->currentData().toString();
        emit choiceChanged();
    });
    auto *label = new QLabel(choice.label.onScreen());
    label->setBuddy(options);
    auto *row = new QHBoxLayout(new QWidget);
    row->setContentsMargins({});
    row->addWidget(label);
    row->addWidget(options);
    row->addStretch();
    return row->parentWidget();
}

} // namespace clmemlab
