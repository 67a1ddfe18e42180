#include "pages/pageview.h"

#include "model/overloaded.h"
#include "pages/labels.h"
#include "pages/plotview.h"
#include "pages/tableview.h"
#include "text/text.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QPushButton>

namespace clmemlab {
namespace {

QPushButton *pageButton(const Text &label, PageView &view, const std::function<void()> &act)
{
    auto *button = new QPushButton(label.onScreen());
    button->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    QObject::connect(button, &QPushButton::clicked, &view, act);
    return button;
}

QPushButton *lookupButton(const Lookup &lookup, PageView &view)
{
    return pageButton(lookup.label, view, [lookup, &view] { emit view.lookedUp(lookup); });
}

QWidget *cardBox(const FindingCard &card, PageView &view)
{
    auto *box = new QFrame;
    tint(*box, card.fault ? faultColour : noteColour);
    auto *column = new QVBoxLayout(box);
    column->setContentsMargins(6, 2, 6, 2);
    column->setSpacing(4);
    column->addWidget(plainLabel(card.title, Paragraph::Tone::Heading));
    column->addWidget(plainLabel(card.sentence));
    column->addWidget(plainLabel(card.evidence.join('\n'), Paragraph::Tone::Quiet));
    column->addWidget(plainLabel(card.specification));
    column->addWidget(plainLabel(card.advice));
    if (card.lookup)
        column->addWidget(lookupButton(*card.lookup, view));
    return box;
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

PageView::PageView(QWidget *parent) : QScrollArea(parent), m_column(new QVBoxLayout)
{
    m_column->setContentsMargins(20, 16, 20, 16);
    m_column->setSpacing(12);
    m_column->addStretch(1);
    auto *outer = new QVBoxLayout(new QWidget);
    outer->setContentsMargins({});
    outer->addLayout(m_column);
    setWidget(outer->parentWidget());
    widget()->setBackgroundRole(QPalette::Base);
    setWidgetResizable(true);
    setFrameShape(NoFrame);
}

void PageView::setHeader(QWidget *header)
{
    qobject_cast<QVBoxLayout *>(widget()->layout())->insertWidget(0, header);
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
    return std::visit(
        Overloaded{
            [](const Paragraph &paragraph) -> QWidget * {
                return plainLabel(paragraph.text, paragraph.tone);
            },
            [](const Table &) -> QWidget * { return new TableView; },
            [this](const FindingCard &card) { return cardBox(card, *this); },
            [this](const Lookup &lookup) -> QWidget * { return lookupButton(lookup, *this); },
            [this](const Choice &choice) { return choiceBox(choice); },
            [this](const Offer &offer) -> QWidget * {
                return pageButton(offer.label, *this, [this, offer] { emit offerTaken(offer); });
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
