#include "inspector/panels.h"
#include "pages/labels.h"

#include <QHBoxLayout>
#include <QPlainTextEdit>

namespace clmemlab {

QWidget *structPanel(FormatBar &format, Bytes pointerSize, const QString &declaration)
{
    auto *editor = new QPlainTextEdit;
    editor->setFont(listingFont());
    editor->setTabChangesFocus(true);
    editor->setAccessibleName(Navigator::tr("Struct declaration"));
    editor->setPlaceholderText("struct { float4 position; int id; global char *name; };");
    QLabel *verdict =
        plainLabel(Navigator::tr("Type an OpenCL C struct, and each row becomes a record. Enter or "
                                 "a double click follows a pointer into an open SVM region."));
    verdict->setAlignment(Qt::AlignTop);

    QObject::connect(editor, &QPlainTextEdit::textChanged, &format, [=, &format] {
        const auto record = parseRecord(editor->toPlainText(), pointerSize);
        if (record)
            format.showRecord(*record);
        verdict->setText(
            record ? Navigator::tr("A record has %1 bytes and is aligned to %2. A pointer that is "
                                   "marked with ? leads into no open SVM region.")
                         .arg(record->size.count)
                         .arg(record->alignment.count)
                   : record.error());
    });
    if (!declaration.isEmpty())
        editor->setPlainText(declaration);

    auto *row = new QHBoxLayout(new QWidget);
    row->addWidget(editor, 3);
    row->addWidget(verdict, 2);
    return row->parentWidget();
}

} // namespace clmemlab
