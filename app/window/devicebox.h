#pragma once

#include "control/survey.h"
#include "text/text.h"

#include <QComboBox>

namespace clmemlab {

// The machine's devices as they are found, each with its platform.
class DeviceBox : public QComboBox
{
    Q_OBJECT

public:
    explicit DeviceBox(const MachinePtr &machine, QWidget *parent = nullptr);

    [[nodiscard]] std::optional<Target> current() const;
    // What is wrong with the others, once every driver has answered.
    [[nodiscard]] Texts problems() const;
    [[nodiscard]] Survey &survey() { return m_survey; }

signals:
    void changed();
    void picked();

private:
    void showInventory();

    Survey m_survey;
    std::optional<Target> m_picked;
};

} // namespace clmemlab
