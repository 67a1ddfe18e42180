#include "window/devicebox.h"

#include "report/devices.h"
#include "text/names.h"
#include "text/numbers.h"

#include <QTextDocument>

namespace clmemlab {

DeviceBox::DeviceBox(const MachinePtr &machine, QWidget *parent)
    : QComboBox(parent), m_survey(Plan().timeout, machine)
{
    setAccessibleName(tr("Device"));
    setPlaceholderText(tr("Asking the drivers…"));
    setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
    setMinimumContentsLength(36);
    connect(this, &QComboBox::activated, this, [this] {
        m_picked = current();
        emit picked();
    });
    connect(&m_survey, &Survey::changed, this, &DeviceBox::showInventory);
}

std::optional<Target> DeviceBox::current() const
{
    if (currentIndex() < 0)
        return std::nullopt;
    return m_survey.inventory().targets.at(static_cast<std::size_t>(currentIndex()));
}

Texts DeviceBox::problems() const
{
    return m_survey.isFinished() ? inventoryProblems(m_survey.inventory()) : Texts();
}

// A GPU whose driver answers late still becomes the choice, unless the user has made one.
void DeviceBox::showInventory()
{
    clear();
    for (const Target &target : m_survey.inventory().targets) {
        const Device &device = target.device;
        addItem(deviceTitle(device));
        const Texts facts{typeText(device.type) + ", " + sizeText(device.globalSize),
                          qText(device.platform + ' ' + device.driver), loaderText(device)};
        setItemData(count() - 1, Qt::convertFromPlainText(facts.join('\n').onScreen()),
                    Qt::ToolTipRole);
        if (count() == 1 || (m_picked && m_picked->isSameDeviceAs(target)))
            setCurrentIndex(count() - 1);
    }
    if (m_survey.isFinished())
        setPlaceholderText(tr("No OpenCL device"));
    emit changed();
}

} // namespace clmemlab
