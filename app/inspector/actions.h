#pragma once

#include <QAction>
#include <QLineEdit>
#include <QPushButton>
#include <QToolButton>
#include <functional>

namespace clmemlab {

// An action whose shortcut works while the focus is in `scope`.
QAction *localAction(QWidget &scope, const QString &text, const QKeySequence &keys,
                     const std::function<void()> &act);
// One that puts the focus into a line edit.
void focusAction(QWidget &scope, QLineEdit &edit, const QKeySequence &keys);

QToolButton *toolButton(QAction *action);
QPushButton *pushButton(const QString &text, const std::function<void()> &act);

} // namespace clmemlab
