#include "window/help.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QPushButton>
#include <QTextBrowser>
#include <QVBoxLayout>

namespace clmemlab {

namespace {

QString termsHtml(const std::vector<Term> &terms)
{
    const auto html = [](const Text &text) { return text.onScreen().toHtmlEscaped(); };
    QString page =
        QString("<h3>%1</h3><p><a href='qrc:/docs/usage.md'>%2</a></p><table cellpadding='4'>")
            .arg(html(Text::tr("The terms on this page")), html(Text::tr("Open the manual")));
    for (const Term &term : terms)
        page += QString("<tr><td><b>%1</b></td><td>%2</td></tr>")
                    .arg(html(term.name).replace(' ', "&nbsp;"), html(term.meaning));
    return page + "</table>";
}

} // namespace

void showHelp(QWidget *parent, const std::vector<Term> &terms)
{
    auto *dialog = new QDialog(parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(Text::tr("Help").onScreen());
    dialog->resize(860, 620);

    auto *browser = new QTextBrowser;
    browser->setAccessibleName(dialog->windowTitle());
    browser->setHtml(termsHtml(terms));
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QPushButton *back =
        buttons->addButton(Text::tr("Back").onScreen(), QDialogButtonBox::ResetRole);
    back->setEnabled(false);
    QObject::connect(browser, &QTextBrowser::backwardAvailable, back, &QWidget::setEnabled);
    QObject::connect(back, &QPushButton::clicked, browser, &QTextBrowser::backward);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);

    auto *column = new QVBoxLayout(dialog);
    column->addWidget(browser);
    column->addWidget(buttons);
    dialog->show();
}

} // namespace clmemlab
