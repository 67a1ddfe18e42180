#pragma once

#include "text/text.h"

#include <QWidget>

class QLineEdit;

namespace clmemlab {

// A question above a page, with a box for what it is about.
class AskBox : public QWidget
{
    Q_OBJECT

public:
    // Says how what was typed is understood, or why it is not.
    using Reading = std::function<Result<Text>(const QString &)>;

    // `usual` counts while nothing is typed.
    AskBox(const QString &question, const QString &usual, const QString &help, Reading reading);

    // Return presses it, and it does nothing while the text is not understood.
    QWidget *addButton(const QString &label);
    // The last text that was understood.
    [[nodiscard]] const QString &text() const { return m_text; }

signals:
    void changed();
    void asked();

private:
    QLineEdit *m_edit;
    QString m_text;
    bool m_understood = true;
};

} // namespace clmemlab
