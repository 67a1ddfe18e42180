#pragma once

#include "control/survey.h"

#include <QWidget>

class QLabel;
class QListView;
class QListWidget;

namespace clmemlab {

// The machine's devices as they are found, and below them what is wrong with the others.
class DeviceList : public QWidget
{
    Q_OBJECT

public:
    explicit DeviceList(const MachinePtr &machine, QWidget *parent = nullptr);

    [[nodiscard]] std::optional<Target> current() const;
    [[nodiscard]] Survey &survey() { return m_survey; }

signals:
    void changed();
    void picked();

private:
    void showInventory();

    Survey m_survey;
    QListWidget *m_list;
    QLabel *m_problems;
    std::optional<Target> m_picked;
};

// For entries of two lines.
void setUpSideList(QListView &list, const QString &name);

} // namespace clmemlab
