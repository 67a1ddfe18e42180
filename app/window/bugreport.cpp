#include "window/bugreport.h"

#include "control/files.h"
#include "inspector/listingpainter.h"
#include "output/formats.h"
#include "pages/dialogs.h"
#include "pages/labels.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QLabel>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QScrollArea>
#include <QTabWidget>
#include <QVBoxLayout>

namespace clmemlab {

namespace {

QWidget *previewOf(const QString &name, const QByteArray &content)
{
    if (name.endsWith(".pdf"))
        return plainLabel(Text::tr("The same picture, as a document."));
    if (QPixmap picture; name.endsWith(".png") && picture.loadFromData(content)) {
        picture.setDevicePixelRatio(2);
        auto *label = new QLabel;
        label->setPixmap(picture);
        auto *area = new QScrollArea;
        area->setWidget(label);
        return area;
    }
    auto *text = new QPlainTextEdit;
    text->setAccessibleName(name);
    text->setReadOnly(true);
    text->setFont(listingFont());
    text->setPlainText(content);
    return text;
}

} // namespace

void showBugReport(QWidget *parent, const Run &run)
{
    const Files files = bugReportFiles(run);
    auto *dialog = new QDialog(parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(Text::tr("Bug report").onScreen());
    dialog->resize(880, 640);
    auto *previews = new QTabWidget;
    for (const auto &[name, content] : files)
        previews->addTab(previewOf(name, content), name);
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    const auto save = [=](const QString &path) {
        return toZip(files)
            .and_then([&](const QByteArray &zip) { return writeWhole(path, zip); })
            .map([=] { dialog->accept(); });
    };
    QObject::connect(
        buttons->addButton(Text::tr("Save the .zip…").onScreen(), QDialogButtonBox::AcceptRole),
        &QPushButton::clicked, dialog, [=] {
            askToSave(dialog, "clmemlab-report", {Text::tr("Zip archive (*.zip)").onScreen()},
                      save);
        });
    auto *column = new QVBoxLayout(dialog);
    column->addWidget(
        plainLabel(Text::tr("These files go into one .zip, and nothing is sent anywhere. User and "
                            "host names, folders and the card's address are left out.")));
    column->addWidget(previews);
    column->addWidget(buttons);
    dialog->open();
}

} // namespace clmemlab
