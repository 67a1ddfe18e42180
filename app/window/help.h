#pragma once

#include "report/terms.h"

class QWidget;

namespace clmemlab {

// These terms, and a link to the manual that comes inside the program.
void showHelp(QWidget *parent, const std::vector<Term> &terms);

} // namespace clmemlab
