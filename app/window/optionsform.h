#pragma once

#include "model/plan.h"
#include "text/numbers.h"

#include <QMap>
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
    // What is remembered. A label, variants and oversubscribing are for one sitting only.
    [[nodiscard]] QStringList state() const;
    void restore(const QStringList &state);
    // In one line, what is not as it usually is.
    [[nodiscard]] Text summary() const;
    void offerSwitches(const Device &device) { m_device = device; }

signals:
    void changed();

private:
    void echo();
    QLayout *variantRow();
    void confirmOversubscribing();

    QMap<MemoryKind, QCheckBox *> m_kinds;
    QLineEdit *m_budget;
    QLineEdit *m_chunk;
    QLineEdit *m_timeout;
    QLineEdit *m_label;
    QLineEdit *m_variants;
    QCheckBox *m_oversubscribe;
    QLabel *m_echo;
    Device m_device;
};

} // namespace clmemlab
