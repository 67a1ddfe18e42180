#include "inspect/outline.h"

namespace clmemlab {
namespace {

// The pattern has NaNs by chance, so being intact comes first.
Texture textureOf(const Figures &figures)
{
    if (figures.zero || figures.intact)
        return figures.zero ? Texture::Zero : Texture::Intact;
    return figures.nans > 0 ? Texture::Nan : Texture::Other;
}

} // namespace

Outline::Outline(LiveRegion &region, Range range, Element element)
    : m_region(&region),
      m_request{range, element, cellFor(range.size, element.scalar, mostCells / 2)},
      m_textures(roundUp(range.size, cell()) / cell())
{
    connect(&region, &LiveRegion::modified, this, &Outline::markStale);
    markStale(range);
}

void Outline::markStale(Range range)
{
    const Range both = overlapOf(range, m_request.range);
    for (Bytes at = roundDown(both.offset - m_request.range.offset, cell());
         both.size > 0_B && m_request.range.offset + at < both.end(); at += cell())
        m_stale.insert(at / cell());
    // The pages in view come first.
    QTimer::singleShot(30, this, &Outline::scan);
}

void Outline::scan()
{
    constexpr Bytes portion = 32_MiB;
    if (m_scanning || m_stale.empty())
        return;
    const std::uint64_t first = *m_stale.begin();
    std::uint64_t count = 0;
    while (cell() * count < portion && m_stale.erase(first + count) > 0)
        ++count;

    Summarise request = m_request;
    request.range =
        overlapOf(m_request.range, {m_request.range.offset + cell() * first, cell() * count});
    m_scanning = true;
    m_region->perform(request, this, [this, first](const Session::Answer &answer) {
        m_scanning = false;
        if (!answer)
            return;
        std::ranges::transform(answer->cells,
                               m_textures.begin() + static_cast<std::ptrdiff_t>(first), textureOf);
        emit changed();
        scan();
    });
}

} // namespace clmemlab
