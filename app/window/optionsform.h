#pragma once

#include "model/plan.h"
#include "report/text.h"

#include <QWidget>

class QCheckBox;
class QLabel;
class QLineEdit;

namespace clmemlab {

// The options of the next run. Sizes are echoed to the byte as they are typed.
class OptionsForm : public QWidget
{
    Q_OBJECT

public:
    explicit OptionsForm(QWidget *parent = nullptr);

    // For the default experiments.
    [[nodiscard]] Result<Plan> plan() const;
    [[nodiscard]] QString label() const;

signals:
    void changed();

private:
    void echo();
    void confirmOversubscribing();

    std::vector<QCheckBox *> m_kinds;
    QLineEdit *m_budget;
    QLineEdit *m_chunk;
    QLineEdit *m_timeout;
    QLineEdit *m_label;
    QCheckBox *m_oversubscribe;
    QLabel *m_echo;
};

} // namespace clmemlab
