#include "window/devicelist.h"

#include "pages/labels.h"
#include "report/devices.h"
#include "text/names.h"
#include "text/numbers.h"

#include <QBoxLayout>
#include <QListWidget>

namespace clmemlab {

void setUpSideList(QListView &list, const QString &name)
{
    list.setAccessibleName(name);
    list.setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list.setSpacing(2);
}

namespace {

void fitToRows(QListWidget &list, int mostRows)
{
    const int row =
        std::max(list.sizeHintForRow(0), list.fontMetrics().height() * 2) + 2 * list.spacing();
    list.setFixedHeight(std::clamp(list.count(), 1, mostRows) * row + 2 * list.frameWidth() + 2);
}

} // namespace

DeviceList::DeviceList(const MachinePtr &machine, QWidget *parent)
    : QWidget(parent), m_survey(Plan().timeout, machine), m_list(new QListWidget),
      m_problems(plainLabel(tr("Asking the drivers…"), Paragraph::Tone::Quiet))
{
    auto *column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(m_list);
    column->addWidget(m_problems);
    setUpSideList(*m_list, tr("Devices"));
    fitToRows(*m_list, 1);

    const auto pick = [this] {
        m_picked = current();
        emit picked();
    };
    connect(m_list, &QListWidget::currentRowChanged, this, pick);
    connect(m_list, &QListWidget::itemClicked, this, pick);
    connect(&m_survey, &Survey::changed, this, &DeviceList::showInventory);
}

std::optional<Target> DeviceList::current() const
{
    const int row = m_list->currentRow();
    return row < 0 ? std::nullopt
                   : std::optional(m_survey.inventory().targets.at(static_cast<std::size_t>(row)));
}

// A GPU whose driver answers late still becomes the choice, unless the user has made one.
void DeviceList::showInventory()
{
    const QSignalBlocker quiet(m_list);
    m_list->clear();
    for (const Target &target : m_survey.inventory().targets) {
        const Device &device = target.device;
        auto *item = new QListWidgetItem(
            QString("%1\n%2, %3, %4")
                .arg(printable(qText(device.name)).simplified(), platformText(device),
                     typeText(device.type).onScreen(), sizeText(device.globalSize).onScreen()),
            m_list);
        item->setToolTip(Qt::convertFromPlainText(
            qText(device.name + '\n' + device.platform + ' ' + device.driver) + '\n'
            + loaderText(device).onScreen()));
        if (m_list->count() == 1
            || (m_picked && m_picked->driver == target.driver && m_picked->index == target.index))
            m_list->setCurrentItem(item);
    }
    fitToRows(*m_list, 4);
    if (m_survey.isFinished()) {
        m_problems->setText(inventoryProblems(m_survey.inventory()).join("\n\n").onScreen());
        m_problems->setVisible(!m_problems->text().isEmpty());
    }
    emit changed();
}

} // namespace clmemlab
