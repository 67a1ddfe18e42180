#pragma once

#include "text/text.h"

#include <QColor>
#include <QFont>

// How a marked text looks, in the window and in pictures alike.

namespace clmemlab {

constexpr QRgb noticeColour = 0xe69f00;
constexpr QRgb faultColour = 0xd55e00;
constexpr QRgb noteColour = 0x0072b2;
constexpr QRgb goodColour = 0x009e73;

// It lets the page shine through, so it suits a light one and a dark one.
inline QColor groundFor(Mark mark)
{
    QColor colour(mark == Mark::Good ? goodColour : faultColour);
    colour.setAlpha(mark == Mark::Good ? 45 : mark == Mark::Bad ? 90 : 0);
    return colour;
}

inline QFont fontFor(Mark mark, QFont font)
{
    font.setItalic(mark == Mark::AtLeast);
    font.setBold(mark == Mark::Bad || (font.bold() && mark != Mark::AtLeast));
    return font;
}

} // namespace clmemlab
