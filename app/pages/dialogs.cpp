#include "pages/dialogs.h"

#include <QFileDialog>
#include <QRegularExpression>

namespace clmemlab {
namespace {

QFileDialog *fileDialog(QWidget *parent, const QStringList &filters)
{
    auto *dialog = new QFileDialog(parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setNameFilters(filters);
    return dialog;
}

} // namespace

QMessageBox *showMessage(QWidget *parent, QMessageBox::Icon icon, const QString &text,
                         QMessageBox::StandardButtons buttons)
{
    auto *box = new QMessageBox(icon, "clmemlab", text, buttons, parent);
    box->setTextFormat(Qt::PlainText);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->open();
    return box;
}

void showError(QWidget *parent, const QString &text)
{
    showMessage(parent, QMessageBox::Warning, text);
}

void confirm(QWidget *parent, const QString &question, const std::function<void()> &act)
{
    QMessageBox *box =
        showMessage(parent, QMessageBox::Warning, question, QMessageBox::Yes | QMessageBox::No);
    box->setDefaultButton(QMessageBox::No);
    QObject::connect(box, &QDialog::finished, parent, [act](int answer) {
        if (answer == QMessageBox::Yes)
            act();
    });
}

void askToSave(QWidget *parent, const QString &suggestion, const QStringList &filters,
               const std::function<Result<void>(const QString &)> &save)
{
    QFileDialog *dialog = fileDialog(parent, filters);
    const auto follow = [dialog](const QString &filter) {
        dialog->setDefaultSuffix(filter.section("*.", 1, 1).section(')', 0, 0));
    };
    follow(filters.first());
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->selectFile(suggestion + '.' + dialog->defaultSuffix());
    QObject::connect(dialog, &QFileDialog::filterSelected, dialog, follow);
    QObject::connect(dialog, &QFileDialog::fileSelected, parent, [=](const QString &typed) {
        // The dialog takes the end of "run v1.2" for an extension, and so has not asked about the
        // file.
        const bool known =
            filters.join("").contains("*." + QFileInfo(typed).suffix() + ')', Qt::CaseInsensitive)
            || filters.join("").contains("(*)");
        const QString path = known ? typed : typed + '.' + dialog->defaultSuffix();
        const auto saved =
            known || !QFile::exists(path)
                ? save(path)
                : failure(Text::tr("%1 exists. Give its whole name to replace it.").arg(path));
        if (!saved)
            showError(parent, saved.error());
    });
    dialog->open();
}

void askToOpen(QWidget *parent, const QStringList &filters,
               const std::function<void(const QString &)> &open, bool many)
{
    QFileDialog *dialog = fileDialog(parent, filters);
    dialog->setFileMode(many ? QFileDialog::ExistingFiles : QFileDialog::ExistingFile);
    QObject::connect(dialog, &QFileDialog::filesSelected, parent,
                     [open](const QStringList &paths) { std::ranges::for_each(paths, open); });
    dialog->open();
}

QString fileStem(const QString &text)
{
    static const QRegularExpression others("\\W+", QRegularExpression::UseUnicodePropertiesOption);
    return text.toLower().split(others, Qt::SkipEmptyParts).join('-').left(80);
}

QStringList pictureFilters()
{
    return Texts{Text::tr("PNG picture (*.png)"), Text::tr("SVG picture (*.svg)"),
                 Text::tr("PDF document (*.pdf)")}
        .in(Medium::Screen);
}

} // namespace clmemlab
