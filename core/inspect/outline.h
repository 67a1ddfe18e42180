#pragma once

#include "inspect/liveregion.h"

namespace clmemlab {

enum class Texture : std::uint8_t { Unknown, Zero, Intact, Other, Nan };

// What each part of a range holds. It is worked out on the device a little at a time, so that
// nothing else has to wait, and again where the region changes.
class Outline : public QObject
{
    Q_OBJECT
public:
    Outline(LiveRegion &region, Range range, Element element);

    [[nodiscard]] Range range() const { return m_request.range; }
    [[nodiscard]] Element element() const { return m_request.element; }
    [[nodiscard]] Bytes cell() const { return m_request.cell; }
    [[nodiscard]] const std::vector<Texture> &textures() const { return m_textures; }

signals:
    void changed();

private:
    void markStale(Range range);
    void scan();

    LiveRegion *m_region;
    Summarise m_request;
    std::vector<Texture> m_textures;
    std::set<std::uint64_t> m_stale;
    bool m_scanning = false;
};

} // namespace clmemlab
