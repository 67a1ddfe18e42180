#pragma once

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
void tint(QFrame &frame, const QColor &colour);
constexpr QRgb noticeColour = 0xe69f00;
constexpr QRgb faultColour = 0xd55e00;
constexpr QRgb noteColour = 0x0072b2;

} // namespace clmemlab
