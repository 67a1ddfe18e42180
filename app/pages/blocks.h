#pragma once

#include "report/page.h"

#include <QPushButton>

// The widgets of the blocks that are made once, and never updated.

namespace clmemlab {

QPushButton *pageButton(const Text &label, const std::function<void()> &act);

// `report` and `lookUp` are what its buttons do.
QWidget *cardBox(const FindingCard &card, const std::function<void()> &report,
                 const std::function<void(const Lookup &)> &lookUp);
QWidget *tileRow(const Tiles &tiles);
QWidget *codeBox(const Code &code);

} // namespace clmemlab
