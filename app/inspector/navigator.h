#pragma once

#include "inspect/queries.h"
#include "inspector/formatbar.h"
#include "inspector/memoryview.h"

namespace clmemlab {

// Go to, back and forward.
class Navigator : public QWidget
{
    Q_OBJECT
public:
    // The shortcuts work anywhere in `pane`.
    Navigator(MemoryView &view, const FormatBar &format, QWidget &pane);

    void jumpTo(Range place);
    [[nodiscard]] ArrayView array() const
    {
        return {m_format->origin(), m_format->elementSize(), m_shape};
    }

signals:
    void complained(const QString &why); // empty once all is well

private:
    void goToTyped();
    Result<Bytes> placeOf(const QString &typed, Bytes from);
    void retrace(std::vector<Range> &from, std::vector<Range> &to);
    void showHistory();

    MemoryView *m_view;
    const FormatBar *m_format;
    QLineEdit *m_typed;
    QAction *m_back = nullptr;
    QAction *m_forward = nullptr;
    std::vector<Range> m_past;
    std::vector<Range> m_future;
    Shape m_shape;
};

} // namespace clmemlab
