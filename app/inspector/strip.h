#pragma once

#include "inspect/outline.h"
#include "inspector/listingpainter.h"

#include <QWidget>
#include <memory>

namespace clmemlab {

// A region from end to end, as zero, intact, other and NaN. A click goes there.
class Strip : public QWidget
{
    Q_OBJECT
public:
    Strip(LiveRegion &region, std::vector<Landmark> landmarks, QWidget *parent = nullptr);

    void setSubject(Range range, Element element);
    void setShown(Range range);
    [[nodiscard]] const Outline &outline() const { return *m_outline; }

signals:
    void picked(clmemlab::Bytes offset);

protected:
    void paintEvent(QPaintEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;

private:
    [[nodiscard]] double xOf(Bytes offset) const;
    [[nodiscard]] Bytes cellAt(double x) const;
    static void drawTexture(QPainter &painter, const QRectF &box, Texture texture);
    void drawLegend(QPainter &painter) const;

    LiveRegion *m_region;
    std::vector<Landmark> m_landmarks;
    std::unique_ptr<Outline> m_outline;
    Range m_shown;
};

} // namespace clmemlab
