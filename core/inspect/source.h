#pragma once

#include "model/inspection.h"

#include <QObject>

namespace clmemlab {

// A byte as far as it is known.
struct Cell
{
    std::uint8_t value = 0;
    bool known = false;
    bool changed = false; // by the last kernel
};
using Cells = std::vector<Cell>;

// The bytes, if every one of them is known.
std::optional<Data> knownBytes(std::span<const Cell> cells);

// Bytes to look at. Nothing here waits.
class Source : public QObject
{
    Q_OBJECT
public:
    Source(QString name, Bytes size) : m_name(std::move(name)), m_size(size) {}

    [[nodiscard]] const QString &name() const { return m_name; }
    [[nodiscard]] Bytes size() const { return m_size; }

    // What is at hand. The rest is fetched if it can be, and changed() follows.
    virtual Cells peek(Range range) = 0;
    // What should be there: the pattern, unless a run recorded something else.
    [[nodiscard]] virtual Cells expected(Range range) const;

signals:
    void changed();

private:
    QString m_name;
    Bytes m_size;
};

// Bytes that were read earlier, such as the few that a run kept of a corruption.
class RecordedSource final : public Source
{
public:
    RecordedSource(QString name, Bytes size, Mismatch mismatch);

    Cells peek(Range range) override;
    [[nodiscard]] Cells expected(Range range) const override;

private:
    Mismatch m_mismatch;
};

// Cells for `range`, from bytes that lie at `offset`.
Cells cellsOf(const Data &bytes, Bytes offset, Range range);

} // namespace clmemlab
