#pragma once

#include "output/marks.h"
#include "report/page.h"

#include <QLabel>
#include <QLineEdit>
#include <functional>

namespace clmemlab {

// Wrapping, selectable, and never read as markup.
QLabel *plainLabel(const Text &text = {}, Paragraph::Tone tone = Paragraph::Tone::Plain);

// `name` is for screen readers, `usual` stands in it while it is empty, and `help` is its tooltip.
QLineEdit *lineEdit(const QString &name, const QString &usual, const QString &help);

// For what fixes its colours when it is made, as a style sheet does.
void onPaletteChange(QWidget &widget, const std::function<void()> &act);

// A tinted box with a bar down its left side.
void tint(QFrame &frame, const QColor &colour, int padding = 6);
// A dot in the colour of faults.
QIcon faultIcon();

} // namespace clmemlab
