#pragma once

#include <QAbstractButton>
#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QTabBar>
#include <QTabWidget>
#include <QTest>

// Finds widgets as a person does, by what they show, and works them with real clicks and keys.
namespace clmemlab {

template <typename Widget>
Widget *visible(QWidget &parent, const auto &wanted)
{
    Widget *found = nullptr;
    const auto look = [&] {
        for (Widget *widget : parent.findChildren<Widget *>())
            if (!found && widget->isVisible() && wanted(*widget))
                found = widget;
        return found != nullptr;
    };
    return QTest::qWaitFor(look, 90'000)
               ? found
               : throw std::runtime_error(std::string("no such ")
                                          + Widget::staticMetaObject.className());
}

template <typename Widget>
Widget *visible(QWidget &parent)
{
    return visible<Widget>(parent, [](const Widget &) { return true; });
}

template <typename Widget>
Widget *named(QWidget &parent, const QString &name)
{
    return visible<Widget>(parent,
                           [&](const Widget &widget) { return widget.accessibleName() == name; });
}

// Waits until it is there, laid out and enabled.
inline QAbstractButton *button(QWidget &parent, const QString &text)
{
    return visible<QAbstractButton>(parent, [&](const QAbstractButton &b) {
        return b.isEnabled() && b.width() > 16 && b.text().remove('&') == text;
    });
}

inline void click(QWidget &parent, const QString &text)
{
    QAbstractButton *found = button(parent, text);

    QTest::mouseClick(found, Qt::LeftButton, {}, {8, found->height() / 2});
}

inline void type(QLineEdit *edit, const QString &text)
{
    QTest::keyClick(edit, Qt::Key_A, Qt::ControlModifier);
    QTest::keyClick(edit, Qt::Key_Delete);
    QTest::keyClicks(edit, text);
}

inline void type(QWidget &parent, const QString &name, const QString &text)
{
    type(named<QLineEdit>(parent, name), text);
}

// The options are out of the way until they are asked for.
inline void openOptions(QWidget &window)
{
    if (!button(window, "Options")->isChecked())
        click(window, "Options");
}

inline void setOption(QWidget &window, const QString &name, const QString &text)
{
    openOptions(window);
    type(window, name, text);
}

inline void press(QWidget &window, const QKeySequence &keys)
{
    window.activateWindow();
    QVERIFY(QTest::qWaitForWindowActive(&window));
    QTest::keySequence(&window, keys);
}

inline void openTab(QWidget &window, const QString &name)
{
    auto *bar = visible<QTabBar>(window, [&](const QTabBar &tabs) {
        for (int index = 0; index < tabs.count(); ++index)
            if (tabs.tabText(index) == name)
                return true;
        return false;
    });
    for (int index = 0; index < bar->count(); ++index)
        if (bar->tabText(index) == name)
            QTest::mouseClick(bar, Qt::LeftButton, {}, bar->tabRect(index).center());
    QCOMPARE(bar->tabText(bar->currentIndex()), name);
}

inline void chooseFile(QWidget &window, const QString &path)
{
    auto *edit = visible<QLineEdit>(*visible<QFileDialog>(window));
    // Pasted: key by key, the dialog's suggestions get in the way.
    QApplication::clipboard()->setText(path);
    QTest::keyClick(edit, Qt::Key_A, Qt::ControlModifier);
    QTest::keyClick(edit, Qt::Key_V, Qt::ControlModifier);
    if (QWidget *suggestions = QApplication::activePopupWidget())
        suggestions->hide();
    QTest::keyClick(edit, Qt::Key_Return);
}

inline QString shownText(const QWidget &parent)
{
    QString text;
    for (const QLabel *label : parent.findChildren<QLabel *>())
        text += label->isVisible() ? label->text() + '\n' : QString();
    return text;
}

} // namespace clmemlab

#define TRY_SHOWS(window, text)                                                                    \
    QTRY_VERIFY2_WITH_TIMEOUT(shownText(window).contains(text), qPrintable(shownText(window)),     \
                              90'000)
