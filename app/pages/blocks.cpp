#include "pages/blocks.h"

#include "pages/labels.h"

#include <QApplication>
#include <QBoxLayout>
#include <QClipboard>
#include <QFontDatabase>
#include <QToolButton>

namespace clmemlab {

namespace {

using enum Paragraph::Tone;

QToolButton *flatButton(const Text &label)
{
    auto *button = new QToolButton;
    button->setText(label.onScreen());
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    button->setAutoRaise(true);
    return button;
}

QToolButton *foldButton(QWidget &folded)
{
    QToolButton *button = flatButton(Text::tr("Details"));
    button->setCheckable(true);
    button->setArrowType(Qt::RightArrow);
    button->setIconSize({10, 10});
    folded.hide();
    QObject::connect(button, &QToolButton::toggled, &folded, [button, &folded](bool open) {
        button->setArrowType(open ? Qt::DownArrow : Qt::RightArrow);
        folded.setVisible(open);
    });
    return button;
}

QFrame *tileBox(const Tile &tile)
{
    const bool isMeasured = !tile.value.isEmpty();
    auto *box = new QFrame;
    tint(*box, tile.value.mark() == Mark::Bad ? faultColour : 0x8c8c8c);
    QLabel *value = plainLabel(isMeasured ? tile.value : "–", Heading);
    QFont font = fontFor(tile.value.mark(), value->font());
    font.setPointSizeF(font.pointSizeF() * 1.35);
    value->setFont(font);
    auto *column = new QVBoxLayout(box);
    column->setContentsMargins(4, 0, 0, 0);
    column->setSpacing(1);
    column->addWidget(plainLabel(tile.title, Quiet));
    column->addWidget(value);
    column->addWidget(plainLabel(isMeasured ? tile.note : Text::tr("not measured"), Quiet));
    column->addStretch();
    return box;
}

} // namespace

QPushButton *pageButton(const Text &label, const std::function<void()> &act)
{
    auto *button = new QPushButton(label.onScreen());
    button->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    QObject::connect(button, &QPushButton::clicked, button, act);
    return button;
}

QWidget *cardBox(const FindingCard &card, const std::function<void()> &report,
                 const std::function<void(const Lookup &)> &lookUp)
{
    auto *box = new QFrame;
    tint(*box, card.fault ? faultColour : noteColour, card.compact ? 0 : 6);
    QLabel *advice = plainLabel((card.condition + ' ' + card.advice).trimmed());

    auto *details = new QVBoxLayout(new QWidget);
    details->setContentsMargins(0, 0, 0, 4);
    if (card.compact)
        details->addWidget(advice);
    details->addWidget(plainLabel(card.evidence.join('\n'), Quiet));

    QLabel *title = plainLabel(cardHeading(card), card.compact ? Plain : Heading);
    QFont font = title->font();
    font.setPointSizeF(font.pointSizeF() * (card.compact ? 1 : 1.2));
    title->setFont(font);
    QToolButton *reportButton = flatButton(Text::tr("Report this"));
    reportButton->setAutoRaise(card.compact);
    QObject::connect(reportButton, &QToolButton::clicked, box, report);
    auto *top = new QHBoxLayout;
    top->addWidget(title, 1);
    top->addWidget(foldButton(*details->parentWidget()), 0, Qt::AlignTop);
    if (const auto lookup = card.lookup) {
        QToolButton *lookupButton = flatButton(lookup->label);
        QObject::connect(lookupButton, &QToolButton::clicked, box, [=] { lookUp(*lookup); });
        top->addWidget(lookupButton, 0, Qt::AlignTop);
    }
    top->addWidget(reportButton, 0, Qt::AlignTop);

    auto *column = new QVBoxLayout(box);
    column->setContentsMargins(card.compact ? 10 : 4, 0, card.compact ? 6 : 0, 0);
    column->setSpacing(2);
    column->addLayout(top);
    if (!card.compact)
        column->addWidget(advice);
    column->addWidget(details->parentWidget());
    return box;
}

QWidget *tileRow(const Tiles &tiles)
{
    auto *row = new QHBoxLayout(new QWidget);
    row->setContentsMargins({});
    row->setSpacing(8);
    // The first two hold the longest answers.
    for (const Tile &tile : tiles.list)
        row->addWidget(tileBox(tile), row->count() < 2 ? 4 : 3);
    return row->parentWidget();
}

QWidget *codeBox(const Code &code)
{
    auto *box = new QFrame;
    tint(*box, 0x8c8c8c);
    QLabel *text = plainLabel(code.text.trimmed());
    text->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    QToolButton *copy = flatButton(Text::tr("Copy the code"));
    QObject::connect(copy, &QToolButton::clicked, box,
                     [code] { QApplication::clipboard()->setText(code.text); });
    auto *row = new QHBoxLayout(box);
    row->setContentsMargins(4, 0, 0, 0);
    row->addWidget(text, 1);
    row->addWidget(copy, 0, Qt::AlignTop);
    return box;
}

} // namespace clmemlab
