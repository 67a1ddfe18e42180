#pragma once

#include "inspect/records.h"
#include "inspect/source.h"

#include <functional>

namespace clmemlab {

// Memory as rows of text. The window, the terminal and pictures all show a listing.

// The same bytes may be in several panes of a row.
enum class Pane : std::uint8_t { Hex, Expected, Text, Values };

struct Field
{
    Pane pane = Pane::Values;
    Member member{}; // its place counts from the start of the row
    int column = 0;  // in characters, from the end of the offset
    int width = 0;
};

struct Listing
{
    Bytes rowSize = 16_B;
    bool bigEndian = false;
    std::vector<Field> fields{};
    Range extent{}; // all that is listed
    Bytes origin{}; // a row begins here, so the first may begin before offset 0

    [[nodiscard]] int width() const { return fields.back().column + fields.back().width; }
    [[nodiscard]] std::uint64_t rowOf(Bytes offset) const { return (offset + lead()) / rowSize; }
    [[nodiscard]] std::uint64_t lastRow() const { return rowOf(extent.end() - 1_B); }
    [[nodiscard]] Range rangeOf(std::uint64_t row) const;
    // Nothing where the field is not wholly in the extent.
    [[nodiscard]] std::optional<Range> rangeOf(std::uint64_t row, const Field &field) const;
    // "0x0000fff0", as wide as the last one
    [[nodiscard]] QString offsetText(Bytes offset) const;

private:
    [[nodiscard]] Bytes lead() const { return (rowSize - origin % rowSize) % rowSize; }
};

// Hex and text, with values if there is a type. A row is `rowSize` or one value, if that is larger.
Listing byteListing(const std::optional<ValueType> &type, Bytes rowSize, bool withExpected);
Listing recordListing(const Record &record);

struct Destination
{
    Source *source = nullptr;
    Bytes offset{};
};

// Where a shared address leads, if that is into an open region.
using Resolver = std::function<std::optional<Destination>(std::uint64_t address)>;

// A field in one row.
struct Entry
{
    enum class Style : std::uint8_t { Plain, Faint, Unusual, Wrong, Link };
    const Field *field = nullptr;
    Range range{};
    QString text{};
    Style style = Style::Faint;
    bool changed = false;
    std::optional<Destination> destination{};
};

// Those that reach into the columns from `left` to `right`, so that the others are not fetched.
std::vector<Entry> entriesOf(const Listing &listing, Source &source, std::uint64_t row,
                             const Resolver &resolve = {}, int left = 0, int right = INT_MAX);

// The names of the columns, in place.
QString headingOf(const Listing &listing);
// Where an entry's text begins: values keep to the right.
int columnOf(const Entry &entry);

} // namespace clmemlab
