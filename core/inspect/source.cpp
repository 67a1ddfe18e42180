#include "inspect/source.h"

#include "model/pattern.h"

namespace clmemlab {

std::optional<Data> knownBytes(std::span<const Cell> cells)
{
    if (!std::ranges::all_of(cells, &Cell::known))
        return std::nullopt;
    Data bytes(cells.size());
    std::ranges::transform(cells, bytes.begin(), &Cell::value);
    return bytes;
}

Cells cellsOf(const Data &bytes, Bytes offset, Range range)
{
    Cells cells(range.size.count);
    const Range both = overlapOf(range, {offset, {bytes.size()}});
    for (Bytes at = both.offset; at < both.end(); at += 1_B)
        cells[(at - range.offset).count] = {bytes[(at - offset).count], true};
    return cells;
}

Cells Source::expected(Range range) const
{
    Data bytes(range.size.count);
    writePattern(bytes, range.offset, inspectorSeed);
    return cellsOf(bytes, range.offset, range);
}

RecordedSource::RecordedSource(QString name, Bytes size, Mismatch mismatch)
    : Source(std::move(name), std::max(size, mismatch.offset + Bytes{mismatch.actual.size()})),
      m_mismatch(std::move(mismatch))
{}

Cells RecordedSource::peek(Range range)
{
    return cellsOf(m_mismatch.actual, m_mismatch.offset, range);
}

Cells RecordedSource::expected(Range range) const
{
    return m_mismatch.expected.empty() ? Source::expected(range)
                                       : cellsOf(m_mismatch.expected, m_mismatch.offset, range);
}

} // namespace clmemlab
