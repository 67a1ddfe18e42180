#pragma once

#include "inspect/listing.h"
#include "report/plot.h"

namespace clmemlab {

// Listings and figures as text and plots.

// "0x10000 (65536)"
QString placeText(Bytes offset);

// One row, or the heading above the rows, as a terminal shows it.
QString rowText(const Listing &listing, Source &source, std::uint64_t row);
QString headingText(const Listing &listing);

// A line for each value of a type, for each record, or for each byte. The listing has one a row.
QString csvHeading(const Listing &listing);
QString csvLine(const Listing &listing, Source &source, std::uint64_t row);

// The values or bytes of one pane in a range, a row on each line, for the clipboard.
QString paneText(Listing listing, Source &source, Range range, Pane pane);

Text figuresText(const std::vector<Figures> &cells, Scalar scalar);
Plot valuePlot(const Summarise &request, const std::vector<Figures> &cells);

} // namespace clmemlab
