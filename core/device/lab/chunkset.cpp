#include "lab/chunkset.h"

namespace clmemlab {

void ChunkSet::resize(Bytes total)
{
    while (m_total > total) {
        m_total -= m_pieces.back().region->size();
        m_pieces.pop_back();
    }
    while (m_total < total) {
        Piece piece{m_lab->allocate(m_kind, std::min(m_chunk, total - m_total)), m_lab->nextSeed()};
        m_lab->prover().fill(*piece.region, piece.seed);
        if (m_checksAtOnce)
            check(piece, m_total);
        m_total += piece.region->size();
        m_pieces.push_back(std::move(piece));
    }
}

void ChunkSet::check(Piece &piece, Bytes start)
{
    Outcome outcome = outcomeOf([&] { m_lab->prover().check(*piece.region, piece.seed); });
    if (outcome.ok()) {
        piece.wasIntact = true;
        return;
    }
    if (outcome.mismatch) {
        outcome.mismatch->offset += start;
        if (piece.wasIntact && !outcome.reason) {
            outcome.reason = Reason::Overwritten;
            outcome.mismatch->unwritten.reset();
        }
    }
    throw Failure{outcome};
}

void ChunkSet::check()
{
    Bytes start;
    try {
        for (Piece &piece : m_pieces) {
            check(piece, start);
            start += piece.region->size();
        }
    } catch (const Failure &) {
        resize(0_B); // none of it can be trusted now
        throw;
    }
}

} // namespace clmemlab
