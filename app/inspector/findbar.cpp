#include "inspector/findbar.h"

#include "inspect/wording.h"
#include "inspector/actions.h"
#include "pages/labels.h"

#include <QHBoxLayout>
#include <QMenu>

namespace clmemlab {

FindBar::FindBar(const RegionTools &tools, QWidget &pane)
    : m_tools(tools),
      m_typed(lineEdit(tr("Find"), tr("Find 1.5, 1..2, nan, inf, mismatch, hex de ad or \"text\""),
                       tr("A value or a range of the type shown, NaN, infinity, a mismatch with "
                          "the pattern, bytes in hex, or text in quotes.")))
{
    QAction *next =
        localAction(pane, tr("Find next"), Qt::Key_F3, [this] { findNext(m_typed->text()); });
    focusAction(pane, *m_typed, QKeySequence::Find);
    connect(m_typed, &QLineEdit::returnPressed, next, &QAction::trigger);
    connect(m_typed, &QLineEdit::textChanged, this, [this] { m_lastMatch.reset(); });

    QToolButton *button = toolButton(next);
    auto *menu = new QMenu(button);
    for (const auto &[label, word] : {std::pair{tr("Mismatch with the pattern"), "mismatch"},
                                      {tr("NaN"), "nan"},
                                      {tr("Infinity"), "inf"}})
        menu->addAction(label, this, [this, next, word = word] {
            m_typed->setText(word);
            next->trigger();
        });
    button->setMenu(menu);
    button->setPopupMode(QToolButton::MenuButtonPopup);

    auto *row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->addWidget(m_typed);
    row->addWidget(button);
}

void FindBar::findNext(const QString &typed)
{
    const Range scope = m_tools.scope();
    const Range caret = m_tools.view->caretRange();
    const bool onMatch = m_lastMatch && overlapOf(caret, {*m_lastMatch, 1_B}).size > 0_B;
    const Bytes from = onMatch                     ? *m_lastMatch + 1_B
                       : m_tools.view->selection() ? scope.offset
                                                   : caret.offset;
    m_tools.with(parseQuery(typed, m_tools.element()),
                 [&](const Query &query) { search(query, std::max(from, scope.offset)); });
}

void FindBar::search(const Query &query, Bytes from)
{
    const Range scope = m_tools.scope();
    const Range rest{from, scope.end() - from};
    const Range range = std::holds_alternative<Interval>(query) ? m_tools.scalarsIn(rest) : rest;
    m_tools.run(tr("Searching…"), Find{range, query},
                [=, this](const RegionAnswer &answer, double seconds) {
                    if (answer.place) {
                        m_lastMatch = answer.place->offset;
                        if (std::holds_alternative<Pattern>(query))
                            m_tools.format->showExpected();
                        m_tools.navigator->jumpTo(*answer.place);
                        m_tools.jobs->say(tr("Found at %1.").arg(placeText(answer.place->offset)));
                    } else if (from > scope.offset) {
                        search(query, scope.offset);
                    } else {
                        m_tools.jobs->say(tr("No match in %1, searched in %2 s.")
                                              .arg(sizeText(scope.size).onScreen(),
                                                   numberText(seconds).onScreen()));
                    }
                });
}

} // namespace clmemlab
