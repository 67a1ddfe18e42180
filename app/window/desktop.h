#pragma once

#include <QString>
#include <cstdint>

class QApplication;

namespace clmemlab {

// Names, icon and the translations for the locale.
void setUpDesktop(QApplication &application);

enum class Appearance : std::uint8_t { System, Light, Dark };
void applyAppearance(Appearance appearance);

} // namespace clmemlab
