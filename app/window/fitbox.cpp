#include "window/fitbox.h"

#include "pages/labels.h"
#include "text/types.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

namespace clmemlab {

FitBox::FitBox(QWidget *parent) : QWidget(parent), m_button(new QPushButton(tr("Try it")))
{
    QLineEdit *typed = lineEdit(tr("Does it fit?"), "1024x1024x1024:float",
                                tr("A size, or a shape and a type, with the slowest axis first."));
    typed->setMinimumWidth(fontMetrics().height() * 14);
    QLabel *echo = plainLabel({}, Paragraph::Tone::Quiet);
    const auto volume = [=] {
        auto parsed = parseVolume(typed->text().trimmed().isEmpty() ? typed->placeholderText()
                                                                    : typed->text());
        echo->setText(parsed ? exactSizeText(parsed->size()).onScreen() : parsed.error());
        return parsed;
    };
    connect(typed, &QLineEdit::textChanged, this, volume);
    connect(typed, &QLineEdit::returnPressed, m_button, &QPushButton::click);
    connect(m_button, &QPushButton::clicked, this, [=, this] {
        if (const auto parsed = volume())
            emit asked(*parsed);
    });
    setBackgroundRole(QPalette::Window);
    setAutoFillBackground(true);
    auto *row = new QHBoxLayout(this);
    row->setContentsMargins(20, 8, 20, 8);
    row->addWidget(new QLabel(typed->accessibleName()));
    row->addWidget(typed);
    row->addWidget(m_button);
    row->addWidget(echo, 1);
}

} // namespace clmemlab
