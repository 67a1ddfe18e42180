#include "inspect/values.h"
#include "inspector/memoryview.h"

#include <QLineEdit>

namespace clmemlab {

// The part of MemoryView that turns typing into bytes.

Entry MemoryView::caretEntry() const
{
    const Field &field = caretField();
    const auto entries =
        entriesOf(m_listing, *m_source, m_caret.row, m_resolve, field.column, field.column + 1);
    return entries.empty() ? Entry{} : entries.front();
}

void MemoryView::type(QChar character)
{
    const Pane pane = caretField().pane;
    if (pane == Pane::Values) {
        openEditor(character, false);
    } else if (pane == Pane::Text && character.unicode() <= '~') {
        emit typed(caretRange().offset, {static_cast<std::uint8_t>(character.unicode())});
        moveCaret(nextField(m_listing, m_caret, true), false);
    } else if (pane == Pane::Hex && parseBytes(QString(2, character))) {
        m_nibble += character.toLower();
        viewport()->update();
        if (const auto byte = parseBytes(m_nibble)) {
            emit typed(caretRange().offset, *byte);
            moveCaret(nextField(m_listing, m_caret, true), false);
        }
    }
}

void MemoryView::activate()
{
    const Entry entry = caretEntry();
    const Member::Kind kind = caretField().member.kind;
    if (entry.destination)
        emit followed(*entry.destination);
    else if (kind == Member::Kind::Pointer || kind == Member::Kind::StringPointer)
        emit complained(tr("This pointer leads into no open SVM region, so it is not followed."));
    else
        openEditor(entry.text, true);
}

void MemoryView::openEditor(const QString &text, bool selected)
{
    if (caretField().pane != Pane::Values || caretRange().size != caretField().member.place.size)
        return;
    moveCaret(m_caret, false);
    QRect box = boxOf(m_caret).adjusted(0, -2, 0, 2);
    box.setWidth(std::max(box.width(), box.height() * 4));
    m_editor->setGeometry(box);
    m_editor->setText(text);
    if (selected)
        m_editor->selectAll();
    m_editor->show();
    m_editor->setFocus();
}

void MemoryView::closeEditor()
{
    if (m_editor->hasFocus())
        setFocus();
    m_editor->hide();
}

void MemoryView::commitEditor()
{
    const Member &member = caretField().member;
    const QString text = m_editor->text();
    const Element element{member.scalar, m_listing.bigEndian};
    Result<Data> bytes =
        parseScalar(text, member.scalar).map([&](Bits bits) { return bytesOfBits(bits, element); });
    if (member.kind == Member::Kind::Characters) {
        const QByteArray utf8 =
            (text.size() > 1 && text.startsWith('"') && text.endsWith('"') ? text.mid(1).chopped(1)
                                                                           : text)
                .toUtf8();
        bytes = Data(utf8.begin(), utf8.end());
        if (bytes->size() > member.place.size.count)
            bytes = failure(tr("The text is longer than the %1 of this member.")
                                .arg(sizeText(member.place.size).onScreen()));
        else
            bytes->resize(member.place.size.count);
    }
    if (!bytes) {
        emit complained(bytes.error());
        return;
    }
    emit typed(caretRange().offset, *bytes);
    moveCaret(nextField(m_listing, m_caret, true), false);
}

} // namespace clmemlab
