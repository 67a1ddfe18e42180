#include "inspector/actions.h"

namespace clmemlab {

QAction *localAction(QWidget &scope, const QString &text, const QKeySequence &keys,
                     const std::function<void()> &act)
{
    QAction *action = scope.addAction(text, keys, &scope, act);
    action->setShortcutContext(Qt::WidgetWithChildrenShortcut);
    if (!keys.isEmpty())
        action->setToolTip(QString("%1 (%2)").arg(text, keys.toString(QKeySequence::NativeText)));
    return action;
}

void focusAction(QWidget &scope, QLineEdit &edit, const QKeySequence &keys)
{
    localAction(scope, edit.accessibleName(), keys, [&edit] {
        edit.setFocus();
        edit.selectAll();
    });
    edit.setToolTip(
        QString("%1 (%2)").arg(edit.toolTip(), keys.toString(QKeySequence::NativeText)));
}

QToolButton *toolButton(QAction *action)
{
    auto *button = new QToolButton;
    button->setDefaultAction(action);
    button->setAccessibleName(action->text());
    return button;
}

QPushButton *pushButton(const QString &text, const std::function<void()> &act)
{
    auto *button = new QPushButton(text);
    QObject::connect(button, &QPushButton::clicked, button, act);
    return button;
}

} // namespace clmemlab
