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
        m_total += piece.region->size();
        m_pieces.push_back(std::move(piece));
    }
}

void ChunkSet::check()
{
    Bytes start;
    try {
        for (const Piece &piece : m_pieces) {
            m_lab->prover().check(*piece.region, piece.seed);
            start += piece.region->size();
        }
    } catch (Failure &failure) {
        if (failure.outcome.mismatch)
            failure.outcome.mismatch->offset += start;
        resize(0_B); // none of it can be trusted now
        throw;
    }
}

} // namespace clmemlab
