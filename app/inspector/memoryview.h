#pragma once

#include "inspect/caret.h"
#include "inspector/listingpainter.h"
#include "inspector/rowarea.h"

class QLineEdit;

namespace clmemlab {

// Shows a listing, with a caret and a selection. It asks for edits, and does not make them.
class MemoryView : public RowArea
{
    Q_OBJECT
public:
    MemoryView(Source &source, std::vector<Landmark> landmarks, Resolver resolve = {},
               QWidget *parent = nullptr);

    // The caret stays on its bytes. Its extent is set to the whole source.
    void setListing(Listing listing);
    [[nodiscard]] const Listing &listing() const { return m_listing; }
    [[nodiscard]] bool fits(Listing listing) const;

    [[nodiscard]] Range caretRange() const { return rangeOf(m_listing, m_caret); }
    [[nodiscard]] const Field &caretField() const { return m_listing.fields.at(m_caret.field); }
    [[nodiscard]] const std::optional<Range> &selection() const { return m_selection; }
    // The bytes that are in view.
    [[nodiscard]] Range shownRange() const;
    // Where the field with this offset is, in the viewport.
    [[nodiscard]] QRect boxAt(Bytes offset, Pane pane) const;

    // Keeps the selection.
    void showPlace(Range place);
    void select(std::optional<Range> range);

signals:
    void moved();
    void resized();
    void typed(clmemlab::Bytes offset, const clmemlab::Data &bytes);
    void followed(const clmemlab::Destination &destination);
    void complained(const QString &why);

protected:
    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseDoubleClickEvent(QMouseEvent *event) override;
    bool focusNextPrevChild(bool next) override;

private:
    [[nodiscard]] ListingPainter pen() const { return {m_listing, font(), palette()}; }
    [[nodiscard]] QRect boxOf(Caret caret) const;
    [[nodiscard]] Caret caretUnder(QPointF position) const;
    [[nodiscard]] std::optional<Caret> caretAfterKey(const QKeyEvent &key) const;
    void fitScrollBars();
    void moveCaret(Caret caret, bool extending);
    void paintRow(QPainter &painter, const ListingPainter &pen, int line, std::uint64_t row);

    // These are in memoryedit.cpp.
    [[nodiscard]] Entry caretEntry() const;
    void type(QChar character);
    void activate();
    void openEditor(const QString &text, bool selected);
    void closeEditor();
    void commitEditor();

    Source *m_source;
    std::vector<Landmark> m_landmarks;
    Resolver m_resolve;
    Listing m_listing;
    Caret m_caret;
    Pane m_chosenPane =
        Pane::Values; // a jump into the middle of a value leaves it only for that jump
    Range m_anchor;
    std::optional<Range> m_selection;
    QString m_nibble; // the first digit of a byte that is being typed
    QLineEdit *m_editor;
};

} // namespace clmemlab
