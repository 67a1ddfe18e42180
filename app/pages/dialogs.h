#pragma once

#include "text/numbers.h"

#include <QMessageBox>

#include <functional>

// Dialogs that return at once, so a run goes on behind them. Their text is always plain.
namespace clmemlab {

QMessageBox *showMessage(QWidget *parent, QMessageBox::Icon icon, const QString &text,
                         QMessageBox::StandardButtons buttons = QMessageBox::Ok);
void showError(QWidget *parent, const QString &text);
// Calls `act` on Yes. No is the default.
void confirm(QWidget *parent, const QString &question, const std::function<void()> &act);

// Asks for a file name and passes it to `save`. `filters` look like "PNG picture (*.png)", and a
// name typed without an extension gets that of the chosen filter.
void askToSave(QWidget *parent, const QString &suggestion, const QStringList &filters,
               const std::function<Result<void>(const QString &)> &save);
void askToOpen(QWidget *parent, const QStringList &filters,
               const std::function<void(const QString &)> &open, bool many = false);

// Any text as the stem of a file name.
QString fileStem(const QString &text);

QStringList pictureFilters();

} // namespace clmemlab
