#pragma once

#include <QAbstractScrollArea>
#include <cstdint>

namespace clmemlab {

// Scrolls through more rows than a scroll bar's int can count. Dragging lands near a row; the
// bar's arrows and the wheel move by exact rows.
class RowArea : public QAbstractScrollArea
{
    Q_OBJECT
public:
    explicit RowArea(QWidget *parent = nullptr);

    [[nodiscard]] std::uint64_t topRow() const { return m_top; }
    [[nodiscard]] std::uint64_t rowsInView() const { return m_inView; }
    void scrollTo(std::uint64_t row);
    void scrollBy(std::int64_t rows);

signals:
    void scrolled();

protected:
    void setRows(std::uint64_t count, std::uint64_t inView);
    void wheelEvent(QWheelEvent *event) override;

private:
    void follow(int action);

    std::uint64_t m_top = 0;
    std::uint64_t m_lastTop = 0;
    std::uint64_t m_inView = 1;
    std::uint64_t m_rowsPerStep = 1;
    int m_wheelRest = 0;
};

} // namespace clmemlab
