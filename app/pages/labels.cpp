#include "pages/labels.h"
#include <QApplication>
#include <QPainter>

namespace clmemlab {

void onPaletteChange(QWidget &widget, const std::function<void()> &act)
{
    // Its successor is an event that only the application and its windows get.
    QT_IGNORE_DEPRECATIONS(QObject::connect(qApp, &QGuiApplication::paletteChanged, &widget, act,
                                            Qt::QueuedConnection);)
}

QLabel *plainLabel(const Text &text, Paragraph::Tone tone)
{
    using enum Paragraph::Tone;
    auto *label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text.onScreen());
    label->setWordWrap(true);
    label->setMinimumWidth(1); // one long word must not widen the window
    label->setTextInteractionFlags(Qt::TextSelectableByMouse);

    QFont font = label->font();
    font.setBold(tone == Lead || tone == Heading || tone == Notice);
    if (tone == Lead)
        font.setPointSizeF(font.pointSizeF() * 1.5);
    label->setFont(font);
    if (tone == Notice)
        tint(*label, noticeColour);
    if (tone == Quiet) {
        const auto fade = [label] {
            QColor ink = QApplication::palette().color(QPalette::WindowText);
            ink.setAlpha(175);
            QPalette palette;
            for (const auto role : {QPalette::WindowText, QPalette::Text})
                palette.setColor(role, ink);
            label->setPalette(palette);
        };
        fade();
        onPaletteChange(*label, fade);
    }
    return label;
}

QLineEdit *lineEdit(const QString &name, const QString &usual, const QString &help)
{
    auto *edit = new QLineEdit;
    edit->setAccessibleName(name);
    edit->setPlaceholderText(usual);
    edit->setToolTip(help);
    return edit;
}

QIcon faultIcon()
{
    QPixmap dot(32, 32);
    dot.fill(Qt::transparent);
    QPainter painter(&dot);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(faultColour));
    painter.drawEllipse(2, 2, 28, 28);
    painter.setPen(QPen(Qt::white, 5, Qt::SolidLine, Qt::RoundCap));
    painter.drawLine(16, 8, 16, 17);
    painter.drawPoint(16, 24);
    painter.end();
    return dot;
}

void tint(QFrame &frame, const QColor &colour, int padding)
{
    frame.setObjectName("tinted");
    frame.setStyleSheet(QString("#tinted { border-left: 4px solid %1; padding: %5px; background: "
                                "rgba(%2, %3, %4, 12%); }")
                            .arg(colour.name())
                            .arg(colour.red())
                            .arg(colour.green())
                            .arg(colour.blue())
                            .arg(padding));
    onPaletteChange(frame, [&frame] { frame.setStyleSheet(frame.styleSheet()); });
}

} // namespace clmemlab
