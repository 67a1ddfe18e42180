#pragma once

#include "report/page.h"

#include <QImage>

// The headlines, plots, tables and findings of a page, laid out on white for a bug report, with
// their source below. A card is no taller than wide.
namespace clmemlab {

QImage toImage(const Page &page);
QByteArray toPng(const Page &page);
QByteArray toSvg(const Page &page);
QByteArray toPdf(const Page &page);

} // namespace clmemlab
