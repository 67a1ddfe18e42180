#include "window/bugreport.h"

#include "control/files.h"
#include "inspector/listingpainter.h"
#include "output/picture.h"
#include "pages/dialogs.h"
#include "pages/labels.h"

#include <QApplication>
#include <QClipboard>
#include <QDialog>
#include <QDialogButtonBox>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QScrollArea>
#include <QTabWidget>
#include <QTimer>
#include <QVBoxLayout>

namespace clmemlab {

namespace {

QPlainTextEdit *textPreview(const QString &name)
{
    auto *text = new QPlainTextEdit;
    text->setAccessibleName(name);
    text->setReadOnly(true);
    text->setFont(listingFont());
    return text;
}

class ReportDialog : public QDialog
{
public:
    ReportDialog(QWidget *parent, const QString &description,
                 std::function<BugReport(const QString &)> make)
        : QDialog(parent), m_make(std::move(make)), m_description(new QPlainTextEdit(description)),
          m_previews(new QTabWidget), m_picture(new QLabel), m_text(textPreview("report.md")),
          m_others(new QTabWidget), m_done(plainLabel())
    {
        setAttribute(Qt::WA_DeleteOnClose);
        setWindowTitle(Text::tr("Bug report").onScreen());
        resize(880, 660);
        m_description->setAccessibleName(Text::tr("Your description").onScreen());
        m_description->setPlaceholderText(
            Text::tr("In your own words: what was your program doing, and what went wrong?")
                .onScreen());
        m_description->setTabChangesFocus(true);
        m_description->setFixedHeight(fontMetrics().height() * 4);
        auto *area = new QScrollArea;
        area->setWidget(m_picture);
        area->setAlignment(Qt::AlignHCenter);
        m_previews->addTab(area, Text::tr("Picture").onScreen());
        m_previews->addTab(m_text, Text::tr("Text").onScreen());
        m_previews->addTab(m_others, Text::tr("The other files").onScreen());

        auto *column = new QVBoxLayout(this);
        column->addWidget(m_description);
        column->addWidget(m_previews, 1);
        column->addWidget(plainLabel(Text::tr("Nothing is sent anywhere. User and host names, "
                                              "folders and the card's address are left out."),
                                     Paragraph::Tone::Quiet));
        column->addLayout(buttons());

        m_typing.setSingleShot(true);
        connect(&m_typing, &QTimer::timeout, this, &ReportDialog::preview);
        connect(m_description, &QPlainTextEdit::textChanged, this, [this] {
            m_done->clear();
            m_typing.start(400);
        });
        connect(m_previews, &QTabWidget::currentChanged, this, &ReportDialog::preview);
        m_typing.start(0);
    }

private:
    [[nodiscard]] BugReport report() const { return m_make(m_description->toPlainText()); }

    QLayout *buttons()
    {
        auto *box = new QDialogButtonBox(QDialogButtonBox::Close);
        connect(box, &QDialogButtonBox::rejected, this, &QDialog::reject);
        const auto add = [&](const Text &label, const auto &act) {
            connect(box->addButton(label.onScreen(), QDialogButtonBox::ActionRole),
                    &QPushButton::clicked, this, act);
        };
        add(Text::tr("Copy the text"), [this] {
            QApplication::clipboard()->setText(report().markdown);
            m_done->setText(Text::tr("The text is on the clipboard.").onScreen());
        });
        add(Text::tr("Copy the picture"), [this] {
            QApplication::clipboard()->setImage(toImage(report().card));
            m_done->setText(Text::tr("The picture is on the clipboard.").onScreen());
        });
        add(Text::tr("Save the .zip…"), [this] { save(); });
        auto *row = new QHBoxLayout;
        row->addWidget(m_done, 1);
        row->addWidget(box);
        return row;
    }

    void save()
    {
        askToSave(this, "clmemlab-report", {Text::tr("Zip archive (*.zip)").onScreen()},
                  [this](const QString &path) {
                      return toZip(report().files())
                          .and_then([&](const QByteArray &zip) { return writeWhole(path, zip); })
                          .map([&] { m_done->setText(Text::tr("Saved %1").arg(path).onScreen()); });
                  });
    }

    // Only what is in view, because all of it takes a while.
    void preview()
    {

        if (m_previews->currentWidget() == m_text) {
            m_text->setPlainText(report().markdown);
        } else if (m_previews->currentWidget() == m_others) {
            previewOthers();
        } else {
            const QImage picture = toImage(report().card);
            m_picture->setPixmap(QPixmap::fromImage(picture));
            m_picture->resize(picture.deviceIndependentSize().toSize());
        }
    }

    void previewOthers()
    {
        while (m_others->count() > 0)
            delete m_others->widget(0);
        for (const auto &[name, content] : report().files()) {
            if (name.endsWith(".pdf")) {
                m_others->addTab(plainLabel(Text::tr("The whole text, with every plot.")), name);
            } else if (!name.endsWith(".png") && !name.endsWith(".md")) {
                QPlainTextEdit *text = textPreview(name);
                text->setPlainText(content);
                m_others->addTab(text, name);
            }
        }
    }

    std::function<BugReport(const QString &)> m_make;
    QPlainTextEdit *m_description;
    QTabWidget *m_previews;
    QLabel *m_picture;
    QPlainTextEdit *m_text;
    QTabWidget *m_others;
    QLabel *m_done;
    QTimer m_typing;
};

} // namespace

void showBugReport(QWidget *parent, const QString &description,
                   const std::function<BugReport(const QString &)> &make)
{
    (new ReportDialog(parent, description, make))->open();
}

} // namespace clmemlab
