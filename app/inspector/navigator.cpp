#include "inspector/navigator.h"

#include "inspect/wording.h"
#include "inspector/actions.h"
#include "pages/labels.h"

#include <QHBoxLayout>
#include <QStyle>

namespace clmemlab {

Navigator::Navigator(MemoryView &view, const FormatBar &format, QWidget &pane)
    : m_view(&view), m_format(&format),
      m_typed(lineEdit(tr("Go to"), tr("Go to 2^32-16, or [z,y,x] in 64x64x64"),
                       tr("An offset in bytes; +16 or -1K from the cursor; an element such as [12] "
                          "or [3,2,1] in 64x64x64; or 1G..2G to select.")))
{
    m_back =
        localAction(pane, tr("Back"), QKeySequence::Back, [this] { retrace(m_past, m_future); });
    m_forward = localAction(pane, tr("Forward"), QKeySequence::Forward,
                            [this] { retrace(m_future, m_past); });
    m_back->setIcon(style()->standardIcon(QStyle::SP_ArrowBack));
    m_forward->setIcon(style()->standardIcon(QStyle::SP_ArrowForward));
    focusAction(pane, *m_typed, tr("Ctrl+G"));
    connect(m_typed, &QLineEdit::returnPressed, this, &Navigator::goToTyped);

    auto *row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->addWidget(toolButton(m_back));
    row->addWidget(toolButton(m_forward));
    row->addWidget(m_typed);
    showHistory();
}

void Navigator::jumpTo(Range place)
{
    m_past.push_back(m_view->caretRange());
    m_future.clear();
    m_view->showPlace(place);
    showHistory();
}

Result<Bytes> Navigator::placeOf(const QString &typed, Bytes from)
{
    ArrayView view = array();
    auto place = parsePlace(typed, from, view);
    m_shape = view.shape;
    return place;
}

void Navigator::goToTyped()
{
    const bool isRange = m_typed->text().contains("..");
    const auto begin = placeOf(m_typed->text().section("..", 0, 0), m_view->caretRange().offset);
    const auto end = begin.and_then([&](Bytes from) {
        return isRange ? placeOf(m_typed->text().section("..", 1), from) : from + 1_B;
    });
    const Bytes size = m_view->listing().extent.size;
    if (!end) {
        emit complained(end.error());
    } else if (*end > size || *begin >= size) {
        emit complained(
            tr("That is beyond the region, whose last byte is at %1.").arg(placeText(size - 1_B)));
    } else if (*end <= *begin) {
        emit complained(tr("The range ends before it begins."));
    } else {
        emit complained({});
        jumpTo({*begin, 1_B});
        m_view->select(isRange ? std::optional(Range{*begin, *end - *begin}) : std::nullopt);
        m_view->setFocus();
    }
}

void Navigator::retrace(std::vector<Range> &from, std::vector<Range> &to)
{
    to.push_back(m_view->caretRange());
    m_view->showPlace(from.back());
    from.pop_back();
    showHistory();
}

void Navigator::showHistory()
{
    m_back->setEnabled(!m_past.empty());
    m_forward->setEnabled(!m_future.empty());
}

} // namespace clmemlab
