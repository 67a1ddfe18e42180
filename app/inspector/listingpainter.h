#pragma once

#include "inspect/listing.h"

#include <QFont>
#include <QPalette>
#include <QRectF>

class QPainter;

namespace clmemlab {

// A labelled offset, such as 2^32.
struct Landmark
{
    Bytes offset{};
    QString label{};
};

std::vector<Landmark> landmarksOf(std::optional<Bytes> reportedMaximum);

QFont listingFont();

// Draws a listing on a grid of characters, for the window and for pictures.
class ListingPainter
{
public:
    ListingPainter(const Listing &listing, const QFont &font, QPalette palette);

    [[nodiscard]] int lineHeight() const { return m_lineHeight; }
    [[nodiscard]] double width() const { return xOf(m_listing->width() + 1); }
    [[nodiscard]] double xOf(int column) const { return (column + m_offsetColumns) * m_advance; }
    [[nodiscard]] int columnAt(double x) const
    {
        return static_cast<int>(x / m_advance) - m_offsetColumns;
    }
    // The lines count from the heading, which is 0.
    [[nodiscard]] QRectF boxOf(const Field &field, int line) const;

    void drawHeading(QPainter &painter, double width) const;
    void drawRow(QPainter &painter, int line, std::uint64_t row,
                 const std::vector<Entry> &entries) const;
    void drawLandmark(QPainter &painter, int line, const QString &label, double right) const;

private:
    [[nodiscard]] QColor inkOf(Entry::Style style) const;
    void write(QPainter &painter, int line, int column, const QString &text,
               Entry::Style style) const;

    const Listing *m_listing;
    QFont m_font;
    QPalette m_palette;
    double m_advance;
    int m_lineHeight;
    int m_offsetColumns;
};

// Every row of the listing's extent, on white, with lines of text above it.
QImage listingPicture(const Listing &listing, Source &source, const QStringList &caption,
                      const std::vector<Landmark> &landmarks);

} // namespace clmemlab
