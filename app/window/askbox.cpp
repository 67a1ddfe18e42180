#include "window/askbox.h"

#include "pages/labels.h"

#include <QHBoxLayout>
#include <QPushButton>

namespace clmemlab {

AskBox::AskBox(const QString &question, const QString &usual, const QString &help, Reading reading)
    : m_edit(lineEdit(question, usual, help)), m_text(usual)
{
    m_edit->setMinimumWidth(fontMetrics().horizontalAdvance(usual) + fontMetrics().height() * 4);
    QLabel *echo = plainLabel({}, Paragraph::Tone::Quiet);
    connect(m_edit, &QLineEdit::textChanged, this,
            [=, this, reading = std::move(reading)](const QString &typed) {
                const QString text = typed.trimmed().isEmpty() ? usual : typed;
                const auto read = reading(text);
                echo->setText(read ? read->onScreen() : read.error());
                m_understood = read.has_value();
                if (m_understood)
                    m_text = text;
                emit changed();
            });

    auto *row = new QHBoxLayout(this);
    row->setContentsMargins(16, 6, 16, 6);
    row->addWidget(new QLabel(question));
    row->addWidget(m_edit);
    row->addWidget(echo, 1);
}

QWidget *AskBox::addButton(const QString &label)
{
    auto *button = new QPushButton(label);
    connect(m_edit, &QLineEdit::returnPressed, button, &QPushButton::click);
    connect(button, &QPushButton::clicked, this, [this] {
        if (m_understood)
            emit asked();
    });
    qobject_cast<QHBoxLayout *>(layout())->insertWidget(2, button);
    return button;
}

} // namespace clmemlab
