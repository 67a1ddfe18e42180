#pragma once

#include "lab/lab.h"

namespace clmemlab {

// Many allocations held at once, each filled with a pattern of its own. Offsets in a mismatch
// count from the start of the first.
class ChunkSet
{
public:
    static constexpr std::uint64_t mostPieces = 16384;

    struct Piece
    {
        RegionPtr region;
        Seed seed = 0;
        bool wasIntact = false;
    };

    ChunkSet(Lab &lab, MemoryKind kind, Bytes chunk) : m_lab(&lab), m_kind(kind), m_chunk(chunk) {}

    // Releases pieces from the end, or adds whole chunks and a last smaller piece.
    void resize(Bytes total);
    void check();
    // From now on, a piece is also checked as soon as it is written. That tells data that is
    // overwritten later from data that never arrived.
    void checkEachAtOnce() { m_checksAtOnce = true; }

    [[nodiscard]] const std::vector<Piece> &pieces() const { return m_pieces; }

private:
    void check(Piece &piece, Bytes start);

    Lab *m_lab;
    MemoryKind m_kind;
    Bytes m_chunk;
    Bytes m_total;
    std::vector<Piece> m_pieces;
    bool m_checksAtOnce = false;
};

} // namespace clmemlab
